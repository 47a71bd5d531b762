/** The key and values with which `action` is refused, or undefined if it is not. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    return { key: error.reason.key, ...error.reason.values };
  }
}
