/** Compares names as a reader would: "Level 2" comes before "Level 10". */
export const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export const byTitle = (a: { title: string }, b: { title: string }): number => inOrder(a.title, b.title);
