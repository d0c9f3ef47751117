import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Of the text in UTF-8, in hexadecimal. Import it as `#sha256`, so that Node takes its own, faster one. */
export const sha256 = (text: string): string => bytesToHex(digest(utf8ToBytes(text)));
