# The flow diagram. A chain is a list of boxes. Each has `lines`, the first its heading, and
# `excluded`: the lines beside the arrow that leads to it.

flow_size <- list(page = 6.5, font = 9, padding = 0.08, gap = 0.16, edge = 0.03)

draw_flow <- function(data, look) {
  page <- flow_size$page
  trunk <- data$trunk
  branches <- data$branches
  if (length(branches) == 1) {
    trunk <- c(trunk, branches[[1]])
    branches <- list()
  }
  centre <- if (length(branches)) page / 2 else 1.75
  width <- if (length(branches)) 2.6 else 3.1
  aside <- centre + if (length(branches)) 0.45 else 1.75
  if (!length(branches) && !length(unlist(lapply(trunk, `[[`, "excluded")))) centre <- page / 2
  drawn <- flow_chain(trunk, NULL, centre - width / 2, width, centre, aside, page - aside - 0.2)
  shapes <- drawn$shapes
  bottom <- drawn$bottom
  if (length(branches)) {
    # Without a trunk, the branches are cohorts from separate sources.
    fork <- if (length(trunk)) bottom + flow_size$gap
    room <- page / length(branches)
    lefts <- room * (seq_along(branches) - 1) + 0.1
    # Arrows make way for the boxes beside them.
    has_asides <- length(unlist(lapply(unlist(branches, FALSE), `[[`, "excluded"))) > 0
    stems <- lefts + if (has_asides) 0.25 else room / 2 - 0.1
    if (length(trunk)) {
      shapes <- c(shapes, list(
        sheet_lines(centre, centre, bottom, fork), sheet_lines(min(stems), max(stems), fork)
      ))
    }
    for (place in seq_along(branches)) {
      at <- stems[place]
      drawn <- flow_chain(
        branches[[place]], fork, lefts[place], room - 0.2, at, at + 0.25, room - 0.7
      )
      shapes <- c(shapes, drawn$shapes)
      bottom <- max(bottom, drawn$bottom)
    }
  }
  sheet(shapes, page, bottom + flow_size$edge)
}

#' Lays boxes out downwards from `top`, with arrows at `stem`. No arrow leads in where it is NULL.
flow_chain <- function(boxes, top, left, width, stem, aside_left, aside_width) {
  shapes <- list()
  for (box in boxes) {
    start <- flow_size$edge
    if (!is.null(top)) {
      start <- top + 2 * flow_size$gap
      if (length(box$excluded)) {
        aside <- flow_box(box$excluded, aside_left, top + flow_size$gap, aside_width, "white")
        start <- aside$bottom + flow_size$gap
        arrow <- sheet_lines(stem, aside_left, (top + start) / 2, pointed = TRUE)
        shapes <- c(shapes, aside$shapes, list(arrow))
      }
      shapes <- c(shapes, list(sheet_lines(stem, stem, top, start, pointed = TRUE)))
    }
    main <- flow_box(box$lines, left, start, width, "grey95")
    shapes <- c(shapes, main$shapes)
    top <- main$bottom
  }
  list(shapes = shapes, bottom = top)
}

flow_box <- function(lines, left, top, width, fill) {
  # Measured in bold and so with room to spare, since an SVG's reader may have another font.
  lines <- wrapped(lines, width - 2 * flow_size$padding, flow_size$font, bold = TRUE)
  heights <- text_height(lines, flow_size$font) + 0.02
  height <- sum(heights) + 2 * flow_size$padding
  list(bottom = top + height, shapes = list(
    sheet_boxes(left, top, width, height, fill, "black"),
    sheet_text(
      lines, left + width / 2, top + flow_size$padding + cumsum(heights) - heights / 2, 0.5,
      flow_size$font,
      bold = seq_along(lines) == 1
    )
  ))
}
