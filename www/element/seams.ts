// Chinese has a space beside a Latin word or a number, and none between its own characters. A message cannot know
// which kind a name is, so the space is settled where the two meet.

const SEAM = "\u{e001}";
/** U+E000 marks the words that stand out. */
const AROUND_A_SEAM = /(?<=(.?))[ \u{e000}]*\u{e001}[ \u{e000}\u{e001}]*(?=(.?))/gu;

export const withSeams = (text: string): string => `${SEAM}${text}${SEAM}`;

export function closeSeams(text: string): string {
  return text.replace(AROUND_A_SEAM, (between, before: string, after: string) => {
    const [kept, sides] = [between.replaceAll(SEAM, ""), before + after];
    const tight = kept.replaceAll(" ", "");
    if (/^\p{sc=Han}{2}$/u.test(sides)) return tight;
    return /\p{sc=Han}/u.test(sides) && /[a-z\d]/i.test(sides) ? `${tight} ` : kept;
  });
}
