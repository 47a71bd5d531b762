export function draw(): undefined {}
