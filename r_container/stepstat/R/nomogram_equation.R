# A saved model written out in full, so that a reader can compute a risk with no software.

#' `chart` is as nomogram_scales() takes it.
add_equation <- function(chart, model) {
  parts <- do.call(rbind, lapply(chart$terms, equation_parts))
  # Terms that add the same for everyone are not shown.
  constant <- chart$least - sum(vapply(chart$terms, `[[`, 0, "least"))
  cox <- model$family == "cox"
  logs <- vapply(chart$risks, function(of) -of$lp_of(1 - exp(-1)), 0)
  # Far from zero, a baseline survival would print as 0 or 1.
  shift <- if (cox && (max(logs) > 1 || max(logs) < -5)) round(max(logs)) else 0
  if (!cox || constant + shift != 0) {
    first <- data.frame(
      name = "intercept", label = say(if (cox) "nomogram.constant" else "nomogram.intercept"),
      value = constant + shift, figures = 6, column = NA, level = NA
    )
    parts <- rbind(first, parts)
  }
  shown <- fact(parts$name, parts$value, digits = significant_digits(parts$value, parts$figures))
  add_estimates(
    "coefficient", shown,
    exposure = parts$column, level = parts$level, outcome = model$outcome, event = model$event,
    role = "secondary"
  )
  cells <- cbind(parts$label, shown)
  if (cox) cells <- rbind(cells, baseline_cells(chart$risks, exp(-exp(logs - shift))))
  formula <- say(paste0("nomogram.formula_", model$family))
  has_levels <- any(!is.na(parts$level))
  add_table(
    say("nomogram.title_equation", event = chart$event),
    c(say("nomogram.term"), say("nomogram.coefficient")), cells,
    notes = sentences(formula, say("nomogram.sum"), if (has_levels) say("nomogram.indicators")),
    name = "equation"
  )
  # A longer sum is easier to read as the table.
  if (nrow(parts) <= 12) {
    add_text(sentences(formula, say("nomogram.written", sum = written_sum(parts, shown))))
  }
}

baseline_cells <- function(risks, survival) {
  names <- paste0("baseline_survival", vapply(risks, `[[`, "", "suffix"))
  digits <- significant_digits(pmin(survival, 1 - survival), 5)
  cbind(
    say("nomogram.baseline", time = vapply(risks, `[[`, "", "time")),
    fact(names, survival, digits = digits)
  )
}

#' A row for each coefficient of a term, with the significant `figures` that it needs.
equation_parts <- function(term) {
  part <- function(of, label, value, figures = 6, level = NA) {
    data.frame(name = key("coefficient", of), label, value, figures, column = term$name, level)
  }
  if (!is.null(term$levels)) {
    values <- Filter(function(value) value != 0, unlist(term$levels))
    codes <- names(values)
    labels <- paste(term$heading, "=", level_label(term$name, codes))
    return(part(paste0(term$name, "=", codes), labels, unname(values), level = codes))
  }
  if (is.null(term$knots)) {
    return(part(term$name, term$heading, term$coefficient))
  }
  knots <- term$knots
  moved <- paste(ifelse(knots < 0, "+", "\u2212"), plain_numbers(abs(knots)))
  cubes <- paste0("max(", term$heading, " ", moved, ", 0)\u00b3")
  # The cubes are large and nearly cancel.
  values <- spline_cubes(knots, term$coefficients[-1])
  rbind(
    part(term$name, term$heading, term$coefficients[1]),
    part(paste0(term$name, ":knot", seq_along(knots)), cubes, values, 9)
  )
}

#' The coefficient of the cube beyond each knot. The last two keep the curve straight at its end.
spline_cubes <- function(knots, bends) {
  inner <- head(knots, -2)
  ends <- tail(knots, 2)
  bends <- bends / (ends[2] - knots[1])^2
  c(bends, c(sum(bends * (inner - ends[2])), sum(bends * (ends[1] - inner))) / diff(ends))
}

written_sum <- function(parts, shown) {
  labels <- ifelse(is.na(parts$level), parts$label, paste0("[", parts$label, "]"))
  products <- ifelse(is.na(parts$column), shown, paste(shown, "\u00d7", labels))
  paste0(c("", ifelse(parts$value < 0, " ", " + ")[-1]), products, collapse = "")
}
