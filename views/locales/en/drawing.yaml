case: "Case {{number}}:"
someCases: The pictures show {{drawn}} of the {{cases}} cases.
figure:
  missing: The text shows {{file}} as a figure, but there is no such file.
  notAlone: The figure {{file}} must stand on a line of its own.
  notDrawn: The figure {{file}} is too large to draw, or the package has no module that draws.
