// Tells an edit of a request from another request typed in its place.

/** A change of so few characters mends a typo, whichever word it is in. */
const TYPO_LENGTH = 2;
/** The share of its words' letters that an edit keeps. */
const KEPT_SHARE = 2 / 3;

/** "Fix the login page" is an edit of "Fix the login". "Fix the export" is a rewrite. */
export function isRewrite(before: string, after: string): boolean {
  if (differsByTypo(before, after)) return false;
  const remaining = new Set(wordsOf(after).map(stem));
  const words = wordsOf(before);
  const kept = words.filter((word) => remaining.has(stem(word)));
  return kept.length === 0 || kept.join("").length < KEPT_SHARE * words.join("").length;
}

function differsByTypo(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return Math.max(before.length, after.length) - start - end <= TYPO_LENGTH;
}

function wordsOf(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu))];
}

/** A word is still there when only its ending has changed. */
function stem(word: string): string {
  return word.slice(0, 5);
}
