# A nomogram: scales one under another, each with its title on the left.

#' Each of `data$scales` has a `title`, and `lines`: one, or one for each stretch over which a curve
#' rises or falls. A line runs `from` one place `to` another, as shares of the full width, and has
#' `ticks`, each with a place `at`, a `label` and a `rank`. Rank 0 is always labelled, and the
#' others where there is room: all of one rank or none, on a scale that is `even`.
draw_nomogram <- function(data, look) {
  # Smaller type, before the figure outgrows a page.
  for (size in c(8, 7, 6)) {
    titles <- vapply(data$scales, `[[`, "", "title")
    titles <- wrapped(titles, min(1.9, 0.3 * look$width), size)
    panel <- c(max(text_inches(titles, size)) + 0.35, look$width - 0.25)
    scales <- lapply(data$scales, nomogram_scale, panel, size)
    drawn <- vapply(scales, `[[`, 0, "height")
    heights <- pmax(drawn, text_height(titles, size))
    spare <- (look$height %||% 9) - sum(heights) - 0.2
    if (spare >= 0.08 * length(scales)) break
  }
  gap <- min(max(spare / length(scales), 0.04), if (is.null(look$height)) 0.14 else Inf)
  heights <- heights + gap
  bottoms <- 0.1 + cumsum(heights)
  middles <- bottoms - heights / 2
  shaded <- vapply(data$scales, `[[`, TRUE, "shaded")
  shapes <- Map(function(scale, top) scale$draw(top), scales, middles - drawn / 2)
  sheet(c(
    list(
      sheet_boxes(0.03, (bottoms - heights)[shaded], look$width - 0.06, heights[shaded], "grey95"),
      sheet_lines(0.03, look$width - 0.03, bottoms, col = "grey85", lwd = 0.4),
      sheet_text(titles, 0.08, middles, 0, size)
    ),
    unlist(shapes, recursive = FALSE)
  ), look$width, sum(heights) + 0.2)
}

#' Its `height`, and a function that draws it down from a top.
nomogram_scale <- function(scale, panel, size) {
  place <- function(share) panel[1] + share * diff(panel)
  lines <- lapply(scale$lines, function(line) {
    ticks <- line$ticks
    ticks$x <- place(ticks$at)
    ticks <- nomogram_ticks(ticks, scale$even, size)
    sides <- nomogram_sides(ticks[ticks$labelled, ], panel + c(-0.22, 0.2), size)
    list(ends = place(c(line$from, line$to)), minor = ticks$x[!ticks$labelled], sides = sides)
  })
  reach <- vapply(lines, function(line) vapply(line$sides, `[[`, 0, "reach"), c(0, 0))
  y <- cumsum(colSums(reach) + 0.04) - reach[2, ] - 0.04
  ends <- vapply(lines, `[[`, c(0, 0), "ends")
  draw <- function(top) {
    marks <- Map(function(line, y) {
      c(
        list(sheet_lines(line$minor, line$minor, y, y - 0.025, lwd = 0.5)),
        line$sides$above$draw(y), line$sides$below$draw(y)
      )
    }, lines, top + y)
    c(list(sheet_lines(ends[1, ], ends[2, ], top + y)), unlist(marks, recursive = FALSE))
  }
  list(height = sum(reach) + 0.04 * (length(lines) - 1), draw = draw)
}

#' The ticks that have room, each `labelled` or not.
nomogram_ticks <- function(ticks, even, size) {
  half <- text_inches(ticks$label, size) / 2 + 0.035
  clear <- function(tick, of) all(abs(ticks$x[tick] - ticks$x[of]) >= half[tick] + half[of])
  fixed <- which(ticks$rank == 0)
  kept <- fixed
  minor <- integer()
  for (rank in setdiff(sort(unique(ticks$rank)), 0)) {
    own <- which(ticks$rank == rank)
    if (!even) {
      for (tick in own) if (clear(tick, kept)) kept <- c(kept, tick)
    } else if (all(vapply(own, function(tick) clear(tick, setdiff(own, tick)), TRUE))) {
      kept <- c(fixed, Filter(function(tick) clear(tick, fixed), own))
      minor <- own
    } else {
      # Finer marks must fall on the labelled ones too.
      on_labels <- all(ticks$label[minor] %in% ticks$label[own])
      if (on_labels && min(abs(diff(ticks$x[own]))) >= 0.04) {
        minor <- own
        break
      }
    }
  }
  ticks$labelled <- seq_len(nrow(ticks)) %in% kept
  ticks <- ticks[union(kept, minor), ]
  ticks[order(ticks$x), ]
}

#' Labels stand above the line. Where they would touch, every other one goes below.
nomogram_sides <- function(ticks, bounds, size) {
  widths <- text_inches(wrapped(ticks$label, 1.5, size), size)
  crowded <- any(diff(ticks$x) < (head(widths, -1) + widths[-1]) / 2 + 0.06)
  below <- crowded & seq_len(nrow(ticks)) %% 2 == 0
  list(
    above = nomogram_labels(ticks[!below, ], -1, bounds, size),
    below = nomogram_labels(ticks[below, ], 1, bounds, size)
  )
}

#' The labels on one `side` of a line: how far they `reach`, and a function that draws them. One
#' that has to move aside is joined to its tick.
nomogram_labels <- function(ticks, side, bounds, size) {
  if (!nrow(ticks)) {
    return(list(reach = 0.02, draw = function(y) NULL))
  }
  # Labels that are close together are wrapped narrower, so that they move less.
  room <- max(min(diff(ticks$x) - 0.1, 1.5), min(longest_word(ticks$label, size), 1.5), 0.9)
  is_number <- grepl("^\u2212?[0-9.]+$", ticks$label)
  room <- ifelse(is_number, Inf, min(room, diff(bounds) / nrow(ticks) - 0.1))
  labels <- wrapped(ticks$label, room, size)
  widths <- text_inches(labels, size) + ifelse(is_number, 0.06, 0.1)
  packed <- cumsum(widths) - widths / 2
  # The least movement that keeps them in order and apart is an isotonic regression.
  shift <- isoreg(ticks$x - packed)$yf
  x <- packed + pmax(pmin(shift, bounds[2] - sum(widths)), bounds[1])
  moved <- abs(x - ticks$x) > 0.02
  rise <- if (any(moved)) 0.12 + 0.1 * max(abs(x - ticks$x)) else 0.05
  tall <- text_height(labels, size)
  draw <- function(y) {
    list(
      sheet_lines(ticks$x, ticks$x, y, y + side * 0.045),
      if (any(moved)) sheet_lines(ticks$x, x, y + side * 0.045, y + side * rise, lwd = 0.4),
      sheet_text(labels, x, y + side * (rise + tall / 2), 0.5, size)
    )
  }
  list(reach = rise + max(tall), draw = draw)
}
