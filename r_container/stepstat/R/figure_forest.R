# A forest plot: labels, counts, intervals and their text.

forest_most_rows <- 60

#' `rows` is a filled layout (see fill_layout()). `heading` stands over the estimates, and
#' `p_heading` over the P values. `counts` is a matrix of cells, whose column names head them.
add_forest <- function(rows, measure, heading, title, notes = character(), name = "forest",
                       axis_title = NULL, counts = NULL, p_heading = say("common.p"),
                       label_heading = say("common.variable"), place = "supplement") {
  if (!any(is.finite(rows$estimate))) {
    return(invisible())
  }
  if (nrow(rows) > forest_most_rows) {
    return(add_text(say("figures.forest_too_long")))
  }
  ratio <- measure != "coef"
  axis_title <- axis_title %||% say(paste0("models.long_", measure))
  column <- function(heading, cells) list(heading = heading, cells = cells)
  data <- list(
    rows = data.frame(
      rows[c("label", "estimate", "low", "high")],
      indent = !is.na(rows$level), spans = rows$role == "heading",
      reference = rows$role == "reference"
    ),
    label_heading = label_heading, ratio = ratio,
    before = lapply(seq_along(colnames(counts)), \(at) column(colnames(counts)[at], counts[, at])),
    after = c(
      list(column(heading, rows$cell)),
      if (any(nzchar(rows$p_cell))) list(column(p_heading, rows$p_cell))
    ),
    x_title = if (ratio) say("figures.log_axis", measure = axis_title) else axis_title,
    # Which side is the better is the user's to say.
    sides = vapply(paste0("figures.", c("lower_", "higher_"), measure), say, "")
  )
  limits <- forest_limits(rows, ratio)
  cut <- any(rows$low < limits[1] | rows$high > limits[2], na.rm = TRUE)
  key <- sentences(say("figures.forest_key"), if (cut) say("figures.forest_arrows"))
  add_figure(name, "forest", data, title, c(notes, key), place = place)
}

#' One very wide interval is cut, so that the rest stay legible.
forest_limits <- function(rows, ratio) {
  scaled <- if (ratio) log10 else identity
  finite_range <- function(values) range(0, scaled(values), finite = TRUE)
  limits <- finite_range(c(rows$estimate, rows$low, rows$high))
  if (ratio) {
    reach <- finite_range(rows$estimate) + c(-1.3, 1.3)
    limits <- c(max(limits[1], reach[1], -6), min(limits[2], reach[2], 6))
  }
  if (diff(limits) == 0) limits <- c(-1, 1)
  limits <- limits + c(-0.05, 0.05) * diff(limits)
  # Each side has room for its arrow and a tick.
  limits <- range(limits, c(-0.15, 0.15) * diff(limits))
  if (ratio) 10^limits else limits
}

draw_forest <- function(data, look) {
  rows <- data$rows
  # Smaller type, before the figure outgrows its width or a page.
  for (size in c(8, 7, 6)) {
    table <- forest_table(data, look$width, size)
    tallest <- max(3, (look$height %||% 9) - 1.3)
    if (table$width <= look$width && sum(table$text) <= tallest) break
  }
  axis <- forest_axis(rows, data$ratio, table$panel, look$x_range %||% data$x_range, size)
  # Proportions have no value that means no association.
  if (is.null(data$sides)) axis$none <- numeric()
  foot <- function(top) forest_foot(data, look, axis, table$width, top, size)
  top <- max(text_height(table$headings, size)) + 0.14
  spare <- (look$height %||% 9) - top - sum(table$text) - foot(0)$bottom - 0.04
  gap <- min(max(spare / nrow(rows), 0.01), if (is.null(look$height)) 0.07 else Inf)
  heights <- table$text + gap
  y <- top + cumsum(heights) - heights / 2
  bottom <- top + sum(heights) + 0.04
  shaded <- cumsum(!rows$indent) %% 2 == 0
  banded <- function(values, how) unname(c(tapply(values[shaded], cumsum(!shaded)[shaded], how)))
  under <- foot(bottom)
  sheet(c(
    list(
      sheet_boxes(
        0.04, banded(y - heights / 2, min), table$width - 0.08, banded(heights, sum), "grey95"
      ),
      sheet_text(
        table$headings, table$x, top - 0.07 - text_height(table$headings, size) / 2, table$hjust,
        size,
        bold = TRUE
      ),
      sheet_text(
        c(table$labels, table$cells),
        c(table$x[1] + 0.12 * rows$indent, rep(table$x[-1], each = nrow(rows))), y,
        rep(table$hjust, each = nrow(rows)), size
      ),
      sheet_lines(0.04, table$width - 0.04, top - 0.02),
      sheet_lines(axis$none, axis$none, top - 0.02, bottom, col = "grey35", lty = "dashed")
    ),
    forest_marks(rows, y, axis, look_colours(look, 1), size), under$shapes
  ), table$width, under$bottom)
}

#' Places the columns, and leaves a `panel` between those before it and those after. `text` is the
#' height of each row's.
forest_table <- function(data, width, size) {
  rows <- data$rows
  columns <- c(data$before, data$after)
  headings <- vapply(columns, `[[`, "", "heading")
  cells <- lapply(columns, function(column) wrapped(column$cells, 1.9, size))
  widths <- vapply(cells, function(own) max(text_inches(own, size)), 0)
  words <- strsplit(headings, "[ \u2e80-\uffef]")
  longest <- vapply(words, function(own) max(text_inches(own, size, bold = TRUE)), 0)
  headings <- wrapped(headings, pmax(widths, pmin(longest, 1.4), 0.095 * size), size, bold = TRUE)
  widths <- pmax(widths, text_inches(headings, size, bold = TRUE)) + 0.14
  before <- seq_along(columns) <= length(data$before)
  indent <- 0.12 * rows$indent
  spanned <- sum(widths[before]) * rows$spans
  wanted <- max(
    text_inches(rows$label, size) + indent - spanned, text_inches(data$label_heading, size, TRUE)
  )
  free <- width - sum(widths) - 1.8
  room <- min(wanted, 2.4, max(0.9, min(longest_word(rows$label, size) + 0.13, 1.6), free))
  width <- max(width, room + sum(widths) + 1.4)
  labels <- wrapped(rows$label, room - indent + spanned, size)
  panel <- c(0.22 + room + sum(widths[before]), width - 0.1 - sum(widths[!before]))
  ends <- c(0.08 + room + cumsum(widths[before]), panel[2] + 0.02 + cumsum(widths[!before]))
  list(
    width = width, panel = panel, labels = labels, cells = unlist(cells),
    headings = c(wrapped(data$label_heading, room, size, bold = TRUE), headings),
    x = c(0.08, ends - (widths - 0.14) / 2), hjust = c(0, rep(0.5, length(columns))),
    text = do.call(pmax, lapply(c(list(labels), cells), text_height, size))
  )
}

#' `place` takes a value to inches. `none` is the place of no association, if the axis reaches it.
forest_axis <- function(rows, ratio, panel, chosen, size) {
  limits <- forest_limits(rows, ratio)
  limits <- if (ratio) log10(ratio_range(chosen, limits)) else chosen %||% limits
  scaled <- if (ratio) log10 else identity
  place <- function(values) panel[1] + (scaled(values) - limits[1]) / diff(limits) * diff(panel)
  inside <- function(values) values[abs(place(values) - mean(panel)) <= diff(panel) / 2 + 1e-6]
  none <- inside(as.numeric(ratio))
  ticks <- if (ratio) grDevices::axisTicks(limits, log = TRUE) else pretty(limits)
  # Outwards from the null value, the ticks whose labels have room.
  ticks <- inside(ticks[order(abs(scaled(ticks)))])
  room <- function(tick) nchar(tick_labels(tick)) * size / 250 + 0.04
  kept <- none
  for (tick in ticks) {
    if (all(abs(place(tick) - place(kept)) > room(tick) + room(kept))) kept <- c(kept, tick)
  }
  list(place = place, panel = panel, null = as.numeric(ratio), none = place(none), ticks = kept)
}

forest_marks <- function(rows, y, axis, colour, size) {
  ends <- axis$panel
  inside <- function(x) pmin(pmax(x, ends[1]), ends[2])
  x <- axis$place(ifelse(rows$reference, axis$null, rows$estimate))
  low <- axis$place(rows$low)
  high <- axis$place(rows$high)
  # In a meta-analysis, a square's area follows its weight, and a pooled row is a diamond.
  pooled <- seq_along(x) %in% which(as.logical(rows$pooled))
  shown <- which(x == inside(x) & !pooled)
  side <- size / 110
  if (any(rows$weight > 0, na.rm = TRUE)) {
    side <- side * pmax(0.3, 1.5 * sqrt(rows$weight / max(rows$weight, na.rm = TRUE)))[shown]
  }
  list(
    sheet_lines(inside(low)[!pooled], inside(high)[!pooled], y[!pooled], col = colour, lwd = 1.3),
    if (any(pooled)) {
      grid::polygonGrob(
        c(inside(rbind(low, x, high, x))[, pooled]),
        rep(y[pooled], each = 4) + c(0, 1, 0, -1) * size / 160,
        id.lengths = rep(4, sum(pooled)), default.units = "native",
        gp = grid::gpar(fill = "grey15", col = NA)
      )
    },
    sheet_lines(ends[1] + 0.06, ends[1], y[which(low < ends[1])], pointed = TRUE, col = colour),
    sheet_lines(ends[2] - 0.06, ends[2], y[which(high > ends[2])], pointed = TRUE, col = colour),
    sheet_boxes(
      x[shown] - side / 2, y[shown] - side / 2, side, side,
      ifelse(rows$reference[shown], "white", colour), colour
    )
  )
}

#' The axis, its title, and what each side of it means, downwards from `top`.
forest_foot <- function(data, look, axis, width, top, size) {
  ticks <- axis$place(axis$ticks)
  middle <- mean(axis$panel)
  title <- wrapped(look$x_title %||% data$x_title, 2 * min(middle, width - middle) - 0.1, size)
  bottom <- top + 0.24 + text_height(title, size)
  shapes <- list(
    sheet_lines(axis$panel[1], axis$panel[2], top), sheet_lines(ticks, ticks, top, top + 0.04),
    sheet_text(tick_labels(axis$ticks), ticks, top + 0.13, 0.5, size),
    sheet_text(title, middle, bottom - text_height(title, size) / 2, 0.5, size)
  )
  if (length(axis$none)) {
    from <- axis$none + c(-0.06, 0.06)
    room <- pmin(c(from[1], width - from[2]) - 0.05, 2)
    sides <- wrapped(look$favours %||% data$sides, room, size)
    to <- from + c(-1, 1) * pmax(0.3, text_inches(sides, size))
    shapes <- c(shapes, list(
      sheet_lines(from, to, bottom + 0.07, pointed = TRUE),
      sheet_text(sides, from, bottom + 0.12 + text_height(sides, size) / 2, 1:0, size)
    ))
    bottom <- bottom + 0.12 + max(text_height(sides, size))
  }
  list(shapes = shapes, bottom = bottom + 0.06)
}
