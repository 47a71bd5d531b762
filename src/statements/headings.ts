export const HEADING_ORDER = ["input", "output", "interaction", "scoring", "notes"] as const;
export type Heading = (typeof HEADING_ORDER)[number];

const ENGLISH = ["Input", "Output", "Interaction", "Scoring", "Notes"];

/** These become part of the author's text, whose language need not be one of the site's. */
const HEADINGS = new Map([
  ["zh-Hant", ["輸入格式", "輸出格式", "互動方式", "評分方式", "提示"]],
  ["zh", ["输入格式", "输出格式", "交互方式", "评分方式", "提示"]],
  ["ja", ["入力", "出力", "インタラクション", "配点", "注記"]],
  ["ko", ["입력", "출력", "인터랙션", "채점", "참고"]],
  ["ru", ["Входные данные", "Выходные данные", "Протокол взаимодействия", "Система оценки", "Примечание"]],
  ["uk", ["Вхідні дані", "Вихідні дані", "Протокол взаємодії", "Оцінювання", "Примітка"]],
  ["de", ["Eingabe", "Ausgabe", "Interaktion", "Bewertung", "Hinweise"]],
  ["nl", ["Invoer", "Uitvoer", "Interactie", "Puntentelling", "Opmerkingen"]],
  ["sv", ["Indata", "Utdata", "Interaktion", "Poängsättning", "Anmärkningar"]],
  ["fr", ["Entrée", "Sortie", "Interaction", "Barème", "Remarques"]],
  ["es", ["Entrada", "Salida", "Interacción", "Puntuación", "Notas"]],
  ["pt", ["Entrada", "Saída", "Interação", "Pontuação", "Notas"]],
  ["pl", ["Wejście", "Wyjście", "Interakcja", "Ocenianie", "Uwagi"]],
  ["vi", ["Dữ liệu vào", "Kết quả", "Tương tác", "Chấm điểm", "Ghi chú"]],
]);

/** In these languages the headings above say “format”, which does not suit a sample. */
const SAMPLE_LABELS = new Map([
  ["輸入格式", "範例輸入"],
  ["輸出格式", "範例輸出"],
  ["输入格式", "样例输入"],
  ["输出格式", "样例输出"],
]);

export function sampleLabelIn(language: string, side: "input" | "output"): string {
  const heading = headingIn(language, side);
  return SAMPLE_LABELS.get(heading) ?? heading;
}

export function headingIn(language: string, heading: Heading): string {
  const tag = /^zh-(hant|tw|hk|mo)\b/i.test(language) ? "zh-Hant" : language.replace(/-.*/, "");
  return (HEADINGS.get(tag) ?? ENGLISH)[HEADING_ORDER.indexOf(heading)] ?? heading;
}
