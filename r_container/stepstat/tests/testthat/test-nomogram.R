nomogram_rows <- transform(
  survival::gbsg,
  grade = factor(grade), hormon = factor(hormon), year = 1980 + pid %% 10 + status
)
nomogram_patients <- nomogram_rows[seq(3, by = 6, length.out = 100), ]

#' The step, with the `scales` that were drawn.
nomogram_step <- function(predictors, ...) {
  result <- run_step(st_nomogram(nomogram_rows, "status", "1", predictors, ...))
  result$scales <- read_figure(file.path(analysis$out, "step1-nomogram.json"))$data$scales
  result
}

#' The same model from rms, which is given only the knots.
nomogram_reference <- function(result, cox, patients = nomogram_patients) {
  terms <- vapply(result$value$model$terms, function(term) {
    knots <- toString(term$knots)
    if (nzchar(knots)) sprintf("rms::rcs(%s, c(%s))", term$name, knots) else term$name
  }, "")
  if (!cox) {
    fit <- glm(reformulate(terms, "status"), binomial, nomogram_rows)
    return(unname(predict(fit, patients, type = "response")))
  }
  fit <- survival::coxph(reformulate(terms, quote(survival::Surv(rfstime, status))), nomogram_rows)
  1 - unname(predict(fit, transform(patients, rfstime = 1095), type = "survival"))
}

printed_number <- function(text) as.numeric(sub("\u2212", "-", text))

#' A curve is exact only at its ticks, so each patient's number moves to the nearest.
on_ticks <- function(scales) {
  patients <- nomogram_patients
  for (scale in Filter(function(scale) !scale$even, scales)) {
    name <- tolower(scale$title)
    if (is.null(patients[[name]])) next
    ticks <- printed_number(unlist(lapply(scale$lines, function(line) line$ticks$label)))
    patients[[name]] <- vapply(patients[[name]], \(value) ticks[which.min(abs(ticks - value))], 0)
  }
  patients
}

#' As a reader with a ruler does.
read_nomogram <- function(scales, patients, link, back) {
  along <- function(line, values) {
    approx(printed_number(line$ticks$label), line$ticks$at, values, ties = mean)$y
  }
  total <- Position(function(scale) scale$title == "Total points", scales)
  points <- rowSums(sapply(scales[2:(total - 1)], function(scale) {
    values <- patients[[tolower(scale$title)]]
    ticks <- scale$lines[[1]]$ticks
    if (is.factor(values)) {
      return(100 * ticks$at[match(values, ticks$label)])
    }
    100 * rowMeans(sapply(scale$lines, along, values), na.rm = TRUE)
  }))
  risks <- scales[[length(scales)]]$lines[[1]]$ticks
  line <- lm(link(printed_number(label) / 100) ~ at, risks)
  back(unname(predict(line, list(at = along(scales[[total]]$lines[[1]], points)))))
}

#' From the printed table alone.
read_equation <- function(cells) {
  values <- printed_number(cells[, 2])
  baseline <- startsWith(cells[, 1], "Baseline")
  terms <- tolower(cells[!baseline, 1])
  terms <- chartr("\u2212", "-", sub("\u00b3", "^3", sub("max", "pmax", sub("=", "==", terms))))
  columns <- sapply(sub("intercept|constant", "1 + 0 * age", terms), function(term) {
    eval(str2lang(term), nomogram_patients)
  })
  lp <- drop(columns %*% values[!baseline])
  if (any(baseline)) 1 - tail(values, 1)^exp(lp) else plogis(lp)
}

#' The totals, from the printed bands.
read_score <- function(cells, patients = nomogram_patients) {
  heads <- cells[, 2] == ""
  rowSums(sapply(split(seq_along(heads), cumsum(heads)), function(at) {
    values <- patients[[tolower(cells[at[1], 1])]]
    labels <- cells[at[-1], 1]
    band <- if (is.factor(values)) {
      match(values, labels)
    } else {
      findInterval(values, printed_number(sub(" to .*", "", labels)))
    }
    as.numeric(cells[at[-1], 2])[band]
  }))
}

test_that("the nomogram, the equation and the score give what predict() gives for 100 patients", {
  for (cox in c(FALSE, TRUE)) {
    result <- nomogram_step(
      c("age", "nodes", "pgr", "size", "grade", "hormon"),
      splines = list(age = 5, nodes = 4, pgr = 3), time = if (cox) "rfstime",
      survival_at = if (cox) c(365, 1095), score_points = 30
    )
    expected <- nomogram_reference(result, cox)
    expect_lt(max(abs(read_equation(printed_table(result, 1)) - expected)), 1e-4)
    patients <- on_ticks(result$scales)
    read <- if (cox) {
      read_nomogram(result$scales, patients, \(risk) log(-log(1 - risk)), \(lp) 1 - exp(-exp(lp)))
    } else {
      read_nomogram(result$scales, patients, qlogis, plogis)
    }
    expect_lt(max(abs(read - nomogram_reference(result, cox, patients))), 1e-6)
    expect_gt(length(result$scales[[2]]$lines), 1)
    risks <- printed_table(result, 3)
    scored <- risks[match(read_score(printed_table(result, 2)), risks[, 1]), ncol(risks)]
    gaps <- abs(printed_number(scored) / 100 - expected)
    expect_lt(mean(gaps), 0.02)
    expect_lt(max(gaps), result$facts[["score_gap_max"]] + 0.001)
  }
})

test_that("a predictor far from zero leaves a baseline survival that can be printed", {
  result <- nomogram_step(c("year", "age"), time = "rfstime", survival_at = 1095)
  expected <- nomogram_reference(result, TRUE)
  expect_lt(max(abs(read_equation(printed_table(result, 1)) - expected)), 1e-4)
})

test_that("a time before the first event is refused", {
  expect_refusal(
    st_nomogram(nomogram_rows, "status", "1", "age", time = "rfstime", survival_at = 5),
    "no_events_yet"
  )
})

test_that("crowded labels keep their order, stay on the page and do not touch", {
  start_analysis()
  ticks <- data.frame(x = c(2, 2, 2.01, 2.02, 6), label = paste("A level with a long name", 1:5))
  text <- nomogram_labels(ticks, -1, c(1.8, 6.4), 8)$draw(1)[[3]]
  x <- as.numeric(text$x)
  half <- tapply(text_inches(text$label, 8), x, max) / 2
  edges <- c(1.8, rbind(unique(x) - half, unique(x) + half), 6.4)
  expect_false(is.unsorted(edges))
})

test_that("a number is never broken across lines", {
  start_analysis()
  ticks <- data.frame(x = 1 + 0.23 * 0:24, label = as.character(seq(100, 340, 10)))
  expect_equal(nomogram_labels(ticks, -1, c(0.8, 6.7), 8)$draw(1)[[3]]$label, ticks$label)
})

test_that("predictors too weak for a point do not lower the score's risks", {
  predictors <- c("nodes", "size", "age", "grade", "hormon")
  result <- nomogram_step(predictors, score_points = 3)
  totals <- read_score(printed_table(result, 2), nomogram_rows)
  fit <- glm(reformulate(predictors, "status"), binomial, nomogram_rows)
  expect_equal(mean(qlogis(result$facts[key("score_risk", totals)])), mean(predict(fit)))
})
