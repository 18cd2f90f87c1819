# The report of a pooled effect or proportion: its studies, heterogeneity, subgroups and forest.

meta_report <- function(meta, subgroups) {
  studies <- meta$studies
  meta_add_method(meta)
  pooled <- meta_pool(studies, meta)
  shown <- meta_interval(pooled, meta)
  tested <- meta$layout != "proportion"
  add_interval(
    meta$name, shown,
    p = if (tested) fact("p", pooled$p, "p"), n = n_analysed(), contrast = meta_contrast(meta)
  )
  spread <- meta_heterogeneity(pooled, meta)
  sizes <- unlist(studies[intersect(c("n", "n1", "n2"), names(studies))])
  across <- say(
    if (length(sizes)) "meta.across_people" else "meta.across",
    k = n_analysed(), people = if (length(sizes)) fact("n_participants", sum(sizes), "count")
  )
  add_text(role = "result", sentences(
    say(
      paste0("meta.result_", if (meta$layout == "continuous") "binary" else meta$layout),
      across = across, measure = meta$noun, estimate = shown$estimate, range = shown$range,
      p = if (tested) p_phrase("p", pooled$p)
    ),
    spread$sentence, spread$predicted
  ))
  add_table(
    say("meta.summary_title", measure = meta$noun), c(say("meta.quantity"), say("meta.value")),
    rbind(c(meta_heading(meta), shown$cell), spread$cells),
    notes = say("meta.summary_note", scale = meta_scale(meta)), name = "pooled"
  )
  if (meta$pooling != "glmm") studies$weight <- as.numeric(weights(pooled$fit))
  listed <- meta_list_studies(studies, meta)
  divided <- lapply(subgroups, meta_subgroups, meta = meta)
  rows <- listed$rows
  if (length(divided) && !is.null(divided[[1]])) rows <- meta_divided_rows(rows, divided[[1]])
  total <- meta_forest_rows(say("common.overall"), pooled, shown$cell, pooled = TRUE)
  meta_forest(
    rbind(rows, total, spread$row), meta, say("meta.forest_title", measure = meta$noun),
    c(say("meta.forest_key"), listed$note, spread$sentence),
    counts = listed$counts, place = "main"
  )
  meta_check_pooling(pooled, meta)
  invisible()
}

meta_heterogeneity <- function(pooled, meta) {
  fit <- pooled$fit
  mixed <- meta$pooling == "glmm"
  # Wald's Q fails where a study has no events, and the mixed model is chosen for those.
  q <- fact("q", if (mixed) fit$QE.LRT else fit$QE, "statistic")
  p <- if (mixed) fit$QEp.LRT else fit$QEp
  df <- fact("q_df", pooled$k - 1, "df")
  i2 <- meta_percent("i2_percent", fit$I2)
  add_method(if (mixed) "meta.method_heterogeneity_glmm" else "meta.method_heterogeneity")
  cells <- rbind(
    c(say("meta.row_q"), bracketed(q, df)), c(say("meta.row_q_p"), fact("q_p", p, "p"))
  )
  said <- list(q = q, df = df, p = p_phrase("q_p", p), i2 = i2)
  if (!mixed && meta$pooling != "random") {
    sentence <- do.call(say, c("meta.heterogeneity", said))
    return(list(sentence = sentence, cells = rbind(cells, c(say("meta.row_i2_q"), i2))))
  }
  digits <- min(6, max(2, significant_digits(fit$tau2, 3)))
  tau2 <- fact("tau2", fit$tau2, digits = digits)
  found <- list(
    sentence = do.call(say, c("meta.heterogeneity_random", said, tau2 = tau2)),
    cells = rbind(cells, if (mixed) {
      cbind(c(say("meta.row_tau2"), say("meta.row_i2")), c(tau2, i2))
    } else {
      meta_variance_cells(fit, meta, digits)
    })
  )
  if (pooled$k < 3) {
    return(found)
  }
  add_method("meta.method_prediction")
  predicted <- predict(fit)
  limits <- meta_back(c(predicted$pi.lb, predicted$pi.ub), meta)
  shown <- fact(c("prediction_low", "prediction_high"), limits, meta$kind, meta$digits)
  range <- say("common.range", low = shown[1], high = shown[2])
  found$predicted <- say("meta.predicted", range = range)
  found$cells <- rbind(found$cells, c(say("meta.row_prediction"), range))
  values <- list(estimate = NA, low = limits[1], high = limits[2])
  c(found, list(row = meta_forest_rows(say("meta.row_prediction"), values, range)))
}

meta_variance_cells <- function(fit, meta, digits) {
  control <- meta_control(meta$studies)[c("tol", "tau2.max")]
  limits <- confint(fit, control = control)$random[c(1, 3), ]
  from_q <- if (fit$QE > fit$k - 1) 100 * (1 - (fit$k - 1) / fit$QE) else 0
  labels <- c(say("meta.row_tau2"), say("meta.row_i2_percent"))
  cbind(
    c(say("meta.with_ci", measure = labels), say("meta.row_i2_q")),
    c(
      interval("tau2", fit$tau2, limits[1, 2], limits[1, 3], digits = digits)$cell,
      interval("i2_percent", fit$I2, limits[2, 2], limits[2, 3], digits = 1)$cell,
      meta_percent("i2_from_q_percent", from_q)
    )
  )
}

#' Adds the table of studies. Returns their `rows` and `counts` for a forest, and a `note`.
meta_list_studies <- function(studies, meta) {
  labels <- studies$label
  cited <- function(part, ...) fact(key(part, labels), studies[[part]], ...)
  share <- function(arm) {
    paste0(cited(paste0("events", arm), "count"), "/", cited(paste0("n", arm), "count"))
  }
  average <- function(arm) {
    exact <- function(part) cited(part, digits = exact_digits(studies[[part]], 3))
    mean <- say("common.mean_sd", mean = exact(paste0("mean", arm)), sd = exact(paste0("sd", arm)))
    paste0(mean, say("common.semicolon"), cited(paste0("n", arm), "count"))
  }
  counts <- switch(meta$layout,
    binary = cbind(share(1), share(2)),
    continuous = cbind(average(1), average(2)),
    proportion = cbind(share(""))
  )
  if (!is.null(counts)) {
    arms <- if (ncol(counts) == 2) c(say("meta.treated"), say("meta.control")) else ""
    colnames(counts) <- say(paste0("meta.counts_", meta$layout), arm = arms)
    rownames(counts) <- labels
  }
  cells <- from_call(NULL, meta_interval(studies, meta, labels, paste0("study_", meta$name))$cell)
  weight <- studies[["weight"]]
  weights <- if (!is.null(weight)) meta_percent(key("weight_percent", labels), weight)
  note <- if (meta$layout == "proportion") say("meta.exact_note")
  add_table(
    say("meta.studies_title", measure = meta$noun),
    c(
      say("meta.study"), colnames(counts), meta_heading(meta),
      if (!is.null(weight)) say("meta.weight")
    ),
    cbind(labels, counts, cells, weights),
    notes = note, name = "studies"
  )
  rows <- meta_forest_rows(labels, studies, cells, weight %||% NA, weights %||% "", study = labels)
  list(rows = rows, counts = counts, note = note)
}

#' Each subgroup has its own between-study variance. NULL where there is nothing to compare.
meta_subgroups <- function(column, meta) {
  groups <- droplevels(meta$rows[[column]])
  if (nlevels(groups) < 2) {
    add_finding("meta.one_subgroup", column = noun_of(column))
    return(NULL)
  }
  add_method("meta.method_subgroups")
  pooled <- meta_pool_each(split(meta$studies, groups), meta)
  of <- paste0(column, "=", levels(groups))
  shown <- meta_interval(pooled, meta, of)
  k <- fact(key("k", of), pooled$k, "count")
  labels <- level_label(column, levels(groups))
  add_interval(
    meta$name, shown,
    n = k, contrast = meta_contrast(meta), modifier = column, modifier_level = levels(groups),
    role = "secondary"
  )
  test <- called(metafor::rma(pooled$centre, pooled$variance, method = "EE"))
  call_behind(attr(test, "call_number"))
  difference <- say(
    "meta.subgroup_test",
    q = fact(key("q_between", column), test$QE, "statistic"),
    df = fact(key("q_between_df", column), nlevels(groups) - 1, "df"),
    p = p_phrase(key("q_between_p", column), test$QEp)
  )
  found <- say("meta.in_subgroup", estimate = shown$phrase, level = labels)
  add_text(role = "result", sentences(
    say("meta.by_subgroup", column = noun_of(column), measure = meta$noun, found = clauses(found)),
    difference
  ))
  unplaced <- if (anyNA(groups)) {
    say("meta.unplaced", count = fact(key("unplaced", column), sum(is.na(groups)), "count"))
  }
  add_table(
    say("meta.subgroups_title", measure = meta$noun, column = noun_of(column)),
    c(heading_of(column), say("meta.k"), meta_heading(meta), say("meta.row_i2")),
    cbind(labels, k, shown$cell, meta_i2_cells(pooled$i2, of)),
    notes = c(difference, unplaced), name = paste0("subgroups-", match(column, names(meta$rows)))
  )
  if (any(pooled$k < 3)) add_finding("meta.few_in_subgroup", column = noun_of(column))
  totals <- meta_forest_rows(say("meta.subtotal"), pooled, shown$cell, pooled = TRUE)
  list(groups = groups, headings = paste0(heading_of(column), ": ", labels), totals = totals)
}

meta_divided_rows <- function(rows, divided) {
  under <- function(heading, own) {
    first <- meta_forest_rows(heading, list(estimate = NA, low = NA, high = NA), "")
    first$spans <- own$indent <- TRUE
    rbind(first, own)
  }
  at <- as.integer(divided$groups)
  parts <- lapply(seq_along(divided$headings), function(group) {
    under(divided$headings[group], rbind(rows[which(at == group), ], divided$totals[group, ]))
  })
  do.call(rbind, c(parts, if (anyNA(at)) list(under(say("meta.not_stated"), rows[is.na(at), ]))))
}

meta_check_pooling <- function(pooled, meta) {
  studies <- meta$studies
  fit <- pooled$fit
  add_text(say("meta.independent"), "check")
  random <- meta$pooling %in% c("random", "glmm")
  if (random && pooled$k < meta_few_studies) add_finding("meta.few_studies")
  if (fit$I2 > 50) {
    add_finding(
      if (random) "meta.studies_differ" else "meta.not_common",
      .remedies = list(if (!random) remedy(say("meta.use_random"), list(pooling = "random")))
    )
  }
  if (meta$hartung_knapp && fit$ci.ub - fit$ci.lb < 1.99 * qnorm(0.975) * sqrt(pooled$variance)) {
    normal <- remedy(say("meta.use_normal"), list(hartung_knapp = FALSE))
    add_finding("meta.narrow_interval", .remedies = list(normal))
  }
  if (meta$measure == "MD" && meta$layout == "continuous") {
    spread <- log(studies$sd1^2 + studies$sd2^2) / 2
    odd <- abs(spread - median(spread)) > log(4)
    if (any(odd)) add_finding("meta.unlike_spread", studies = listing(studies$label[odd]))
  }
  if (meta$pooling %in% c("random", "common")) meta_check_rare(studies, meta)
}

#' Inverse-variance weights are biased where many studies have few events.
meta_check_rare <- function(studies, meta) {
  if (meta$layout == "binary" && mean(pmin(studies$events1, studies$events2) == 0) >= 0.25) {
    edit <- list(pooling = "mantel_haenszel", tau2 = NULL, hartung_knapp = NULL)
    add_finding("meta.rare_events", .remedies = list(remedy(say("meta.use_mh"), edit)))
  }
  if (meta$layout == "proportion" && mean(studies$events %% studies$n == 0) >= 0.25) {
    edit <- list(transform = "glmm", pooling = NULL, tau2 = NULL, hartung_knapp = NULL)
    add_finding("meta.extreme_shares", .remedies = list(remedy(say("meta.use_glmm"), edit)))
  }
}
