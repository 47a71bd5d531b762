conversion: The conversion
imageMissing: The image {{name}} is not in the package, so it is left out.
imageRemote: The image {{name}} is on another site, so it became a link.
imageNotShown: Browsers cannot show {{name}} as an image, so it became a link. Supply it as PNG, JPEG or SVG.
inputMissing: It includes {{name}}, which is not in the package.
unknownLatex: "Only the text of these LaTeX commands was kept: {{names}}."
badFormula: "This formula cannot be typeset, and is shown as written: {{formula}}"
drawingLeftOut: A TikZ drawing is left out. Supply it as PNG, JPEG or SVG.
shownAsSource: "{{file}} could not be converted, and is shown as plain text. {{reason}}"
leftOut: "{{file}} is left out. {{reason}}"
languages: Languages of this text
openPdf: Open the PDF
pdf: The text as a PDF
attachments: Attachments
linkMissing: A link leads to {{name}}, which is not in the package, so only its text was kept.
samplesAsText_one: One sample in the statement stays as text and is not judged, because no test or solution confirms it. If it is right, add it as a sample under Tests and take it out of the statement.
samplesAsText_other: "{{count}} samples in the statement stay as text and are not judged, because no test or solution confirms them. If they are right, add them as samples under Tests and take them out of the statement."
