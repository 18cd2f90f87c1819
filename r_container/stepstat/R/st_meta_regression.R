# Mixed-effects meta-regression of the studies' effects on their characteristics.

st_meta_regression <- function(data, predictors, ...) {
  meta <- meta_read(data, ..., needed = predictors, least = 3)
  studies <- meta$studies
  terms <- lapply(predictors, meta_regression_term, rows = meta$rows)
  moderators <- do.call(cbind, lapply(terms, `[[`, "values"))
  terms <- do.call(rbind, lapply(terms, `[[`, "about"))
  if (nrow(studies) < nrow(terms) + 2) {
    refuse("meta_regression.too_many_terms", k = nrow(studies), terms = nrow(terms))
  }
  if (qr(scale(moderators))$rank < nrow(terms)) refuse("meta_regression.collinear")
  control <- meta_control(studies) # nolint: object_usage_linter.
  fit <- called(metafor::rma(
    studies$yi, studies$vi,
    mods = moderators, method = .(meta$tau2),
    test = .(if (meta$hartung_knapp) "knha" else "z"), control = control
  ))
  if (fit$QE < 1e-10) refuse("meta_regression.exact_fit")
  call_behind(attr(fit, "call_number"))
  meta_add_effect_method(meta)
  add_method(
    "meta_regression.method",
    scale = meta_scale(meta), predictors = listing(noun_of(predictors)),
    tau2 = say(paste0("meta.tau2_", meta$tau2))
  )
  add_method(if (meta$hartung_knapp) "meta.method_hartung_knapp" else "meta.method_normal")
  meta_regression_report(fit, terms, meta)
  if (nrow(terms) == 1 && is.na(terms$level)) {
    meta_regression_figure(fit, moderators[, 1], predictors, meta)
  }
  add_text(say("meta_regression.ecological"), "check")
  if (nrow(studies) < 10 * nrow(terms)) add_finding("meta_regression.few_per_term")
  invisible()
}

#' Its columns of the model's matrix as `values`, and a row `about` each.
meta_regression_term <- function(column, rows) {
  values <- rows[[column]]
  if (length(unique(values)) < 2) refuse("meta_regression.constant", column = label_of(column))
  if (!is.factor(values)) {
    unit <- unit_of(column) %||% say("meta_regression.unit")
    return(list(values = matrix(values), about = data.frame(
      column,
      level = NA, reference = NA, of = column, label = heading_of(column),
      phrase = say("meta_regression.per", column = noun_of(column), unit = unit)
    )))
  }
  reference <- c(intersect(reference_of(rows, column), levels(values)), levels(values))[1]
  level <- setdiff(levels(values), reference)
  versus <- say(
    "common.versus",
    first = level_label(column, level), second = level_label(column, reference)
  )
  list(values = outer(as.character(values), level, "==") + 0, about = data.frame(
    column, level, reference,
    of = paste0(column, "=", level), label = paste0(heading_of(column), ": ", versus),
    phrase = say("meta_regression.between", column = noun_of(column), versus = versus)
  ))
}

meta_regression_report <- function(fit, terms, meta) {
  shown <- interval("coef", fit$beta[-1], fit$ci.lb[-1], fit$ci.ub[-1], of = terms$of)
  p <- fact(key("p", terms$of), fit$pval[-1], "p")
  add_interval(
    "coef", shown,
    p = p, n = n_analysed(), exposure = terms$column, level = terms$level,
    reference = terms$reference, contrast = terms$label
  )
  ratios <- if (meta$ratio) {
    interval(
      "ratio", exp(fit$beta[-1]), exp(fit$ci.lb[-1]), exp(fit$ci.ub[-1]), "ratio", terms$of
    )$cell
  }
  intercept <- interval("intercept", fit$beta[1], fit$ci.lb[1], fit$ci.ub[1])
  joint <- say(
    if (meta$hartung_knapp) "meta_regression.joint_f" else "meta_regression.joint_chi2",
    statistic = fact("moderators_statistic", fit$QM, "statistic"),
    df = fact("moderators_df", nrow(terms), "df"), left = fact("q_df", fit$k - fit$p, "df"),
    p = p_phrase("moderators_p", fit$QMp)
  )
  residual <- say(
    "meta_regression.residual",
    tau2 = fact("tau2", fit$tau2, digits = min(6, max(2, significant_digits(fit$tau2, 3)))),
    i2 = meta_percent("i2_percent", fit$I2), q = fact("q", fit$QE, "statistic"),
    df = fact("q_df", fit$k - fit$p, "df"), p = p_phrase("q_p", fit$QEp)
  )
  explained <- if (isTRUE(is.finite(fit$R2))) {
    say("meta_regression.explained", r2 = meta_percent("r2_percent", fit$R2))
  }
  found <- say(
    "meta_regression.change",
    estimate = shown$estimate, range = shown$range, term = terms$phrase,
    p = p_phrase(key("p", terms$of), fit$pval[-1])
  )
  add_text(role = "result", sentences(
    say(
      "meta_regression.result",
      k = n_analysed(), scale = meta_scale(meta), found = clauses(found)
    ),
    if (nrow(terms) > 1) joint, residual, explained
  ))
  add_table(
    say("meta_regression.title", scale = meta_scale(meta)),
    c(
      say("common.variable"), say("meta_regression.coefficient"),
      if (meta$ratio) say("meta_regression.ratio", measure = meta$noun), say("common.p")
    ),
    rbind(
      cbind(terms$label, shown$cell, ratios, p),
      c(say("meta_regression.intercept"), intercept$cell, if (meta$ratio) "", "")
    ),
    notes = sentences(joint, residual, explained), name = "coefficients", place = "main"
  )
}

meta_regression_figure <- function(fit, values, column, meta) {
  at <- seq(min(values), max(values), length.out = 60)
  line <- predict(fit, newmods = at)
  data <- list(
    points = data.frame(x = values, y = meta$studies$yi, weight = as.numeric(weights(fit))),
    line = data.frame(x = at, y = line$pred, low = line$ci.lb, high = line$ci.ub),
    x_title = heading_of(column), y_title = meta_scale(meta)
  )
  title <- say("meta_regression.figure", scale = meta_scale(meta), column = noun_of(column))
  add_figure("bubbles", "bubbles", data, title, say("meta_regression.key"), 5.5)
}
