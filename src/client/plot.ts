export function drawPlot(_element: HTMLElement): void {}
