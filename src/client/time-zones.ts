/** On a fresh form, chooses the browser's zone and moves the suggested times onto its clocks. */
export function useOwnZone(select: HTMLSelectElement): void {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (![...select.options].some(({ value }) => value === timeZone)) select.add(new Option(timeZone));
  select.value = timeZone;
  for (const input of select.form?.querySelectorAll<HTMLInputElement>("input[data-suggested]") ?? []) {
    const time = new Date(Number(input.dataset.suggested));
    input.valueAsNumber = time.getTime() - time.getTimezoneOffset() * 60_000;
  }
}
