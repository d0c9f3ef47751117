/** A terminal sends only the character, so these give the key in the same place on a US keyboard. */
const ARABIC = 'ضصثقفغعهخحجدشسيبلاتنمكطئءؤرىةوزظ؟';
const US = "qwertyuiop[]asdfghjkl;'zxcvnm,./?";

/** The shortcut that a key stands for on an Arabic keyboard. Any other key is itself. */
export function shortcutOf(key: string): string {
  if (/^[٠-٩]$/.test(key)) return String(key.charCodeAt(0) - 0x660);
  return key.length === 1 && ARABIC.includes(key) ? US[ARABIC.indexOf(key)] : key;
}
