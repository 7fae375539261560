// What an element inherits from the page around it: its language and its theme.

/**
 * `element` and its ancestors in the flat tree, innermost first.
 * @param {Element} element
 */
export function listAncestors(element) {
  const ancestors = [];
  for (let node = element; node;) {
    ancestors.push(node);
    const parent = /** @type {Element | ShadowRoot} */ (node.assignedSlot ?? node.parentNode);
    node = /** @type {Element} */ (
      parent instanceof ShadowRoot ? parent.host : parent?.nodeType === 1 && parent
    );
  }
  return ancestors;
}

/** @param {Element} element */
export const getInheritedLanguage = (element) =>
  listAncestors(element)
    .find((node) => node.hasAttribute('lang'))
    ?.getAttribute('lang') ?? '';

/** @type {CanvasRenderingContext2D | null | undefined} */
let context;

/**
 * The luma and opacity, both 0 to 1, of a CSS color in any color space.
 * @param {string} color
 */
function measureColor(color) {
  context ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) return { luma: 0, opacity: 0 };
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return { luma: (0.299 * red + 0.587 * green + 0.114 * blue) / 255, opacity: alpha / 255 };
}

/**
 * The theme that suits the background behind `element`. Where that is an image or the browser's
 * default, light text implies a dark background.
 * @param {Element} element
 */
export function detectTheme(element) {
  for (const node of listAncestors(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    const { luma, opacity } = measureColor(backgroundColor);
    if (opacity > 0.5) return luma < 0.5 ? 'dark' : 'light';
    if (backgroundImage !== 'none') break;
  }
  return measureColor(getComputedStyle(element).color).luma > 0.5 ? 'dark' : 'light';
}

/**
 * Calls `handleChange` when the language or the theme around `element` may have changed.
 * @type {(element: Element, handleChange: () => void, signal: AbortSignal) => void}
 */
export function observeHostPage(element, handleChange, signal) {
  const observer = new MutationObserver(handleChange);
  const [self, ...ancestors] = listAncestors(element);
  observer.observe(self, { attributeFilter: ['lang'] });
  for (const ancestor of ancestors) observer.observe(ancestor, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', handleChange, { signal });
  // Style sheets may load later than the element, and a change of theme may be animated.
  addEventListener('load', handleChange, { signal });
  for (const ancestor of ancestors) {
    const handleTransition = (/** @type {Event} */ { target }) =>
      target === ancestor && handleChange();
    ancestor.addEventListener('transitionend', handleTransition, { signal });
  }
}
