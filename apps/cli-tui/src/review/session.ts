import type { Switches } from '@dittograph/core';
import {
  type Case,
  type CaseChange,
  Cases,
  DECISIONS,
  Findings,
  Reading,
  revisedCase,
  type Subject,
  switchesIn,
  type Verdicts,
  verdictOnCase,
} from '@dittograph/core/review';
import { InputError, type Report } from '@dittograph/runner';
import type { VerdictFile } from '../reports/verdict-file.ts';
import { shortcutOf } from './arabic-keys.ts';
import { type Prompt, type Reviewing, remembering, type Screen, type TextPlace } from './screen.ts';
import { caseList } from './screens/cases.ts';
import { documentScreen } from './screens/document.ts';
import { helpScreen } from './screens/help.ts';
import { leadList } from './screens/leads.ts';
import { documentList, pairList } from './screens/lists.ts';
import { mapScreen } from './screens/map.ts';
import { pairScreen } from './screens/pair.ts';
import { searchAllTexts } from './screens/search.ts';
import { asideScreen } from './screens/set-aside.ts';
import { summaryScreen } from './screens/summary.ts';
import { SWITCH_KEYS } from './switches.ts';
import { userName } from './user-name.ts';

/** The state of a review in the terminal, and the keys that work on every screen. */
export class Session implements Reviewing {
  findings: Findings;
  prompt?: Prompt;
  /** Why the last key did nothing. */
  fault?: string;
  isOver = false;
  isBlind = false;
  tab = 0;
  /** Each tab is a stack of screens. */
  readonly tabs: { name: string; screens: Screen[] }[];
  readonly #file: VerdictFile;
  readonly #shown = remembering((findings: Findings, written: Verdicts) => findings.shown(written));
  #isPasting = false;
  /** Set by the frame, so that keys which arrive together each find the screen drawn. */
  settle = (): void => {};

  constructor(report: Report, file: VerdictFile, switches: Switches) {
    this.findings = new Findings(new Reading(report), switches);
    this.#file = file;
    const roots = {
      ...(Cases.of(this.findings).all.length > 0 || report.setAside ? { Cases: caseList } : {}),
      Documents: documentList,
      Pairs: pairList,
      ...(report.leads?.length ? { Leads: leadList } : {}),
      Map: mapScreen,
      Summary: summaryScreen,
    };
    this.tabs = Object.entries(roots).map(([name, root]) => ({ name, screens: [root(this)] }));
  }

  get verdicts(): Verdicts {
    return this.#shown(this.findings, this.#file.verdicts);
  }

  get screen(): Screen {
    return this.tabs[this.tab].screens.at(-1) as Screen;
  }

  open = (screen: Screen): void => void this.tabs[this.tab].screens.push(screen);
  replace = (screen: Screen): void => void this.tabs[this.tab].screens.splice(-1, 1, screen);
  close = (): void => {
    const { screens } = this.tabs[this.tab];
    if (screens.length > 1) screens.pop();
  };
  showDocument = (id: number, at?: TextPlace): Screen => documentScreen(this, id, at);
  showPair = (a: number, b: number, passage?: number): Screen => pairScreen(this, a, b, passage);

  ask(prompt: Prompt): void {
    this.prompt = prompt;
  }

  record: Reviewing['record'] = async (revise) => {
    await this.#file
      .add((verdicts) => revise(verdicts, Date.now(), userName()))
      .catch((error) => {
        throw error instanceof InputError ? new InputError(`NOT SAVED. ${error.message}`) : error;
      });
    const { setAside } = this.#file.verdicts;
    if (JSON.stringify(setAside) !== JSON.stringify(this.findings.switches.setAside ?? []))
      this.#set({ setAside });
  };

  async pressAll(keys: string[]): Promise<void> {
    for (const key of keys) {
      if (key === 'paste' || key === 'pasted') this.#isPasting = key === 'paste';
      // Pasted text is only ever text: read as keys, it would record verdicts.
      else if (this.#isPasting && key !== 'ctrl-c') {
        if (this.prompt) await this.#press([...key].length === 1 ? key : ' ');
      } else if (!this.isOver) {
        if (!this.prompt) this.settle();
        await this.#press(key);
      }
    }
  }

  async #press(key: string): Promise<void> {
    this.fault = undefined;
    try {
      if (key === 'ctrl-c') this.isOver = true;
      else if (this.prompt) await this.#type(this.prompt, key);
      else await (this.screen.actions[shortcutOf(key)] ?? this.#actions()[shortcutOf(key)])?.();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error.message;
    }
  }

  /** A prompt stays open, with its text, if Enter fails. */
  async #type(prompt: Prompt, key: string): Promise<void> {
    if (key === 'enter') await prompt.onEnter?.(prompt.text);
    else if (key === 'escape' || key === 'ctrl-u') prompt.text = '';
    else if (key === 'backspace') prompt.text = prompt.text.replace(/.$/su, '');
    else if (/^\P{Cc}$/u.test(key)) prompt.text += key;
    prompt.onChange?.(prompt.text);
    if (key === 'enter' || key === 'escape') this.prompt = undefined;
  }

  #actions(): Record<string, () => unknown> {
    const back = this.close;
    const turn = (step: number) => () => {
      this.tab = (this.tab + step + this.tabs.length) % this.tabs.length;
    };
    const subject = this.screen.subject?.();
    return {
      escape: back,
      left: back,
      h: back,
      backspace: back,
      tab: turn(1),
      'shift-tab': turn(-1),
      q: () => Object.assign(this, { isOver: true }),
      '?': () => this.open(helpScreen(this, this.#file.path, back)),
      x: () => this.open(asideScreen(this, subject)),
      F: () => searchAllTexts(this),
      H: () => this.#set({}, !this.isBlind),
      ...Object.fromEntries(
        switchesIn(this.findings).map(({ kind, turned }) => [SWITCH_KEYS[kind].key, () => this.#set(turned)]),
      ),
      0: () =>
        this.ask({
          label: 'Leave out passages with fewer words than',
          text: '',
          onEnter: (text) => this.#setLeast(text),
        }),
      ...(subject && this.#verdictActions(subject)),
    };
  }

  #verdictActions(subject: Subject | Case): Record<string, () => unknown> {
    const isCase = 'members' in subject;
    const decide = (change: CaseChange): Promise<void> =>
      this.record((verdicts, now, by) =>
        isCase
          ? revisedCase(subject, verdicts, change, now, by)
          : [verdicts.revised(subject, change, now, by)],
      );
    return {
      ...Object.fromEntries(DECISIONS.map((decision) => [decision[0], () => decide({ decision })])),
      ...(isCase && {
        C: () => decide({ decision: 'confirmed', overrules: true }),
        D: () => decide({ decision: 'dismissed', overrules: true }),
      }),
      e: () => {
        const { verdicts } = this.#file;
        const { note } = isCase ? verdictOnCase(subject, verdicts) : verdicts.on(subject);
        const masked = this.findings.mask?.editable(note);
        this.ask({
          label: 'Note',
          text: masked?.text ?? note,
          onEnter: (text) => decide({ note: masked?.restore(text) ?? text }),
        });
      },
    };
  }

  #setLeast(text: string): void {
    if (!/^\d*$/.test(text.trim())) throw new InputError('Give a whole number.');
    this.#set({ minWords: Number(text) });
  }

  #set(change: Switches, isBlind = this.isBlind): void {
    this.isBlind = isBlind;
    this.findings = new Findings(this.findings.reading, { ...this.findings.switches, ...change }, isBlind);
  }
}
