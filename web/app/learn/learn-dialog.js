// The Learn view: the chapters, and for each technique its lesson, an example and practice.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { renderIconButton } from '../../components/buttons.js';
import { handleKeyDown } from '../../components/keyboard.js';
import { createPrimaryAction } from '../../game/explanations/cards.js';
import { loadCourse } from './course.js';
import './learn.css';
import { getNextLesson, renderContents, renderLesson } from './pages.js';
import { createExampleSession, createPracticeSession } from './sessions.js';

/** @import { Technique, TechniqueId } from 'unstuck-sudoku' */
/** @import { PlayArea } from '../../components/play-area.js' */
/** @import { Controller } from '../../game/types.js' */
/** @import { AppContext, DialogContent } from '../types.js' */
/** @import { LearnContext, LessonTab } from './pages.js' */

/** @type {LessonTab[]} */
const TABS = ['lesson', 'example', 'practice'];
/** The keys that edit no board, and so are all that an example takes. */
const EXAMPLE_KEYS = new Map([
  ['ArrowLeft', 'showPreviousCard'],
  ['PageUp', 'showPreviousCard'],
  ['[', 'showPreviousCard'],
  ['ArrowRight', 'showNextCard'],
  ['PageDown', 'showNextCard'],
  [']', 'showNextCard'],
  ['h', 'showNextCard'],
  ['f', 'flipSwap'],
]);

/** @type {TechniqueId | undefined} */
let recentId;

/** @type {(selector: string) => HTMLElement | null} */
const findElement = (selector) => document.querySelector(`dialog ${selector}`);

/** @type {(session: Controller, tab: LessonTab, event: KeyboardEvent) => void} */
function handleSessionKey(session, tab, event) {
  const { inset, explanation } = session.store.state;
  if (event.key === 'Escape') {
    // With nothing else to close, Escape closes the dialog.
    if (!inset && !(tab === 'practice' ? explanation : explanation?.parent)) return;
  } else if (tab === 'example') {
    const command = EXAMPLE_KEYS.get(event.key);
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!command || hasModifier) return;
    event.preventDefault();
    session.run(command);
    return;
  }
  const playArea = /** @type {PlayArea} */ (findElement('unstuck-play-area'));
  handleKeyDown(session, event, () => playArea.focusBoard());
}

/** @type {(app: AppContext, initialId?: TechniqueId) => Promise<DialogContent>} */
export default async function createLearnDialog(app, initialId) {
  const { t } = app;
  const [course, { techniques, glossary }] = await Promise.all([
    loadCourse(t.locale),
    app.getEngine(),
  ]);
  /** @param {TechniqueId} id */
  const getTechnique = (id) => /** @type {Technique} */ (techniques.find((item) => item.id === id));
  /** @type {{id?: TechniqueId, tab: LessonTab, session?: Controller}} */
  let view = { id: initialId, tab: 'lesson' };
  let requestCount = 0;
  const lifetime = new AbortController();
  recentId = initialId ?? recentId;

  /** @param {TechniqueId} id */
  function createFinalAction(id) {
    if (getTechnique(id).practicable) {
      return createPrimaryAction(t('learn.start-practice'), 'navigate', [id, 'practice']);
    }
    const nextId = getNextLesson(course, id);
    return nextId && createPrimaryAction(t('learn.next'), 'navigate', [nextId]);
  }

  /** @type {(id?: TechniqueId, tab?: LessonTab) => Promise<void>} */
  async function openView(id, tab = 'lesson') {
    const requestIndex = ++requestCount;
    /** @type {Controller | undefined} */
    let session;
    if (id && tab === 'example')
      session = await createExampleSession(app, id, createFinalAction(id));
    if (id && tab === 'practice') session = await createPracticeSession(app, id);
    if (requestIndex !== requestCount || lifetime.signal.aborted) return session?.dispose();
    /** @param {[TechniqueId, LessonTab?]} target */
    const navigateTo = (target) => navigate(...target);
    session?.addCommands({ navigate: navigateTo });
    // The button that leaves a section must be shown, and the one that closes the example must not.
    session?.store.subscribe((state, previous) => {
      if (state.explanation !== previous.explanation) app.updateDialog();
    });
    view.session?.dispose();
    view = { id, tab, session };
    recentId = id ?? recentId;
    app.updateDialog();
    requestAnimationFrame(() => {
      const selector = { lesson: '.learn-page', example: '.panel .next', practice: '.hint-button' }[
        tab
      ];
      (findElement('.learn-page [aria-current]') ?? findElement(selector))?.focus();
    });
  }

  /** @type {LearnContext['navigate']} */
  const navigate = (id, tab) => openView(id, tab).catch(app.reportError);
  /** @type {LearnContext} */
  const context = { t, course, glossary, getTechnique, navigate };

  /** @param {TechniqueId} id */
  function renderTabs(id) {
    const tabs = TABS.filter((tab) => tab !== 'practice' || getTechnique(id).practicable).map(
      (tab) => html`<button type="button" aria-pressed=${tab === view.tab}
        @click=${() => tab === view.tab || navigate(id, tab)}>${t(`learn.tab.${tab}`)}</button>`,
    );
    const nextId = getNextLesson(course, id);
    return html`<div class="learn-tabs">
      ${renderIconButton('menu', t('learn.contents'), () => navigate())}${tabs}
      ${renderIconButton('next', t('learn.next'), () => nextId && navigate(nextId), !nextId)}
    </div>`;
  }

  function renderBody() {
    const { id, tab, session } = view;
    if (!id) return renderContents(context, recentId);
    if (!session) return renderLesson(context, id);
    const isNested = session.store.state.explanation?.parent;
    return html`<unstuck-play-area class="${tab} ${isNested ? 'nested' : ''}" .controller=${session}></unstuck-play-area>`;
  }

  /** @param {KeyboardEvent} event */
  const handleKey = (event) => view.session && handleSessionKey(view.session, view.tab, event);
  addEventListener('keydown', handleKey, { signal: lifetime.signal });

  return {
    get title() {
      return view.id ? getTechnique(view.id).name : t('learn.title');
    },
    isFullScreen: true,
    render: () => [view.id ? renderTabs(view.id) : nothing, keyed(view, renderBody())],
    handleClose() {
      lifetime.abort();
      view.session?.dispose();
    },
  };
}
