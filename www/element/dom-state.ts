// What the browser holds of the screen, and the app does not: the focus, the caret, scrolling and unsent text.

const parts = (root: ShadowRoot): Element[] => [...root.querySelectorAll("*")];

const isTextField = (part: Element): part is HTMLInputElement | HTMLTextAreaElement =>
  part.matches("input[type=text], textarea");

/** Returns a function that puts it all back, once the same screen has been drawn anew. */
export function rememberDomState(root: ShadowRoot): () => void {
  const restorers = parts(root).map((part) => {
    const { scrollLeft, scrollTop, tagName } = part;
    const field = isTextField(part) && { value: part.value, start: part.selectionStart, end: part.selectionEnd };
    const hasFocus = part === root.activeElement;
    return (twin: Element | undefined): void => {
      if (twin?.tagName !== tagName) return;
      if (scrollLeft || scrollTop) twin.scrollTo(scrollLeft, scrollTop);
      if (hasFocus) (twin as HTMLElement).focus({ preventScroll: true });
      if (!field || !isTextField(twin)) return;
      twin.value = field.value;
      twin.setSelectionRange(field.start, field.end);
    };
  });
  return () => {
    const twins = parts(root);
    for (const [index, restore] of restorers.entries()) restore(twins[index]);
  };
}
