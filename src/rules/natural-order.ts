/** As people sort names: p2 comes before p10. */
export const naturally = new Intl.Collator("en", { numeric: true }).compare;
