const SYSTEM_NAME = new RegExp(
  `^(?:${[
    // macOS: resource forks, and what the Finder leaves in folders and on drives.
    String.raw`__MACOSX|\._.*|\.DS_Store|\.localized|\.Spotlight-V100|\.Trashes|\.fseventsd|Icon\r`,
    // Windows and Linux desktops.
    String.raw`(?:eh)?thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|System Volume Information|.*:Zone\.Identifier`,
    String.raw`\.directory|\.Trash-\d+`,
    // Lock and swap files of Word, LibreOffice and Vim.
    String.raw`~\$.*|~WR[A-Z]\d+\.tmp|\.~lock\..*#|\..*\.sw[op]`,
    // What a save by Dittograph 0.1.0 left behind when it was killed.
    String.raw`\.dittograph-\d+\.tmp`,
    String.raw`\.git|\.hg|\.svn|\.gitkeep|\.gitignore|\.gitattributes`,
  ].join('|')})$`,
  'i',
);

/** Whether a file or folder of this name is made by a program, and is nobody's work. */
export const isSystemName = (name: string): boolean => SYSTEM_NAME.test(name);
