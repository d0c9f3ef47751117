/** Writes a note's number as raised digits, which are no part of any word. */
export const raised = (number: string): string =>
  // The Western, Arabic and Persian digits each start at a multiple of 16.
  number.replace(/[0-9٠-٩۰-۹]/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[digit.charCodeAt(0) % 16]);
