/** Reads `name=value` pairs. `one,two=value` gives two names one value. */
function table(pairs: string): ReadonlyMap<string, string> {
  return new Map(
    pairs
      .trim()
      .split(/[ \n]+/)
      .flatMap((pair) => {
        const [names = "", value = ""] = pair.split(/=(.*)/);
        return names.split(",").map((name) => [name, value] as const);
      }),
  );
}

export const SYMBOLS: ReadonlyMap<string, string> = new Map([
  ...table(`
    ldots,dots,textellipsis=… LaTeX=LaTeX TeX=TeX textbackslash,backslash=\\ textasciitilde=~ textasciicircum=^
    textunderscore=_ textbar=| textless=< textgreater=> textquotesingle=' textquotedbl=" textasciigrave=\`
    textquoteleft,lq=‘ textquoteright,rq=’ textquotedblleft=“ textquotedblright=” guillemotleft=« guillemotright=»
    glqq=„ grqq=“ textendash=– textemdash=— textbullet=• textdegree,degree=° texttimes=× textpm=± textminus=−
    copyright,textcopyright=© textregistered=® texttrademark=™ euro,texteuro=€ pounds,textsterling=£ textdollar=$
    textbraceleft={ textbraceright=} textvisiblespace=␣ textperiodcentered=· checkmark=✓ S=§ P=¶ dag=† ddag=‡ slash=/
    aa=å AA=Å ae=æ AE=Æ oe=œ OE=Œ o=ø O=Ø ss=ß l=ł L=Ł i=ı j=ȷ th=þ TH=Þ dh=ð DH=Ð textnumero=№
    quad,qquad=\u2003 enspace,thinspace=\u202f`),
  ...[..."#$%&_{}"].map((mark) => [mark, mark] as const),
  ...[..." \n\t;:"].map((mark) => [mark, " "] as const),
  ...[..."-/@!"].map((mark) => [mark, ""] as const),
  [",", "\u202f"],
]);

/** Combining marks. */
export const ACCENTS = table(`
  \`=\u0300 '=\u0301 ^=\u0302 ~=\u0303 u=\u0306 .=\u0307 "=\u0308 r=\u030a H=\u030b v=\u030c d=\u0323 c=\u0327 k=\u0328 b=\u0331`);

/** Commands of one argument, with its tag. Polygon's `\t` is typewriter text, not the tie accent. */
export const WRAPPERS = table(`
  textbf=b textit,emph,textsl,underline,uline=i texttt,t,path=code sout,st=s textsuperscript=sup textsubscript=sub
  textrm,textsf,textsc,textup,textmd,textnormal,text,mbox,hbox,fbox,makebox,framebox,centerline,num,numprint=span
  section,chapter=h2 subsection=h3 subsubsection=h4 paragraph,subparagraph=dt`);

/** Commands that last to the end of their group. */
export const DECLARATIONS = table("bf,bfseries=b it,itshape,em,sl,slshape=i tt,ttfamily=code");

/** Commands that only place or size things, or say what the judge shows by itself, with how many arguments go. */
export const IGNORED = table(`
  noindent,indent,centering,raggedright,raggedleft,hline,toprule,midrule,bottomrule,hfill,vfill,newpage,clearpage=0
  pagebreak,nopagebreak,maketitle,protect,relax,xspace,tiny,scriptsize,footnotesize,small,normalsize,large,Large=0
  LARGE,huge,Huge,rm,sf,sc,rmfamily,sffamily,scshape,upshape,mdseries,normalfont,selectfont,sloppy,strut,null=0
  displaystyle,allowbreak,nobreak,leavevmode,makeatletter,makeatother,endhead,endfirsthead,Example,Examples,hrule=0
  problemname,plainproblemname,title,author,date,documentclass,usepackage,vspace,color,cline,phantom,pagestyle=1
  thispagestyle,graphicspath,lstset,rowcolor,cellcolor,textcolor,colorbox,scalebox,raisebox,rotatebox,parbox=1
  usetikzlibrary,captionsetup,selectlanguage,index,linespread=1 definecolor=3
  setlength,addtolength,setcounter,addtocounter,resizebox,rule,fontsize,exmp,exmpfile,let=2`);

/** Polygon's commands, and others' environments, that head a part of a statement. */
export const HEADINGS = table(`
  InputFile,Input=input OutputFile,Output=output Interaction=interaction Scoring=scoring
  Note,Notes,Explanation,Explanations=notes`);

/** Environments that only place their text, with how many arguments go. */
export const BOXES = table(`
  document,center,flushleft,flushright,figure,table,small,footnotesize,large,samepage,framed=0
  minipage,subfigure,multicols,wrapfigure,wraptable,CJK=1 problem=5`);

export const LIGATURES = table("---=— --=– ``=“ ''=” <<=« >>=» `=‘ '=’");
