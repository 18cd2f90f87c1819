# Summary sensitivity and specificity from the bivariate binomial model (Chu and Cole, 2006).

st_meta_diagnostic <- function(data, tp, fp, fn, tn, study = NULL, year = NULL) {
  uses("lme4")
  parts <- c(tp = tp, fp = fp, fn = fn, tn = tn)
  studies <- meta_values(data, parts, study, year)
  meta_require_counts(studies, names(parts))
  empty <- studies$tp + studies$fn == 0 | studies$fp + studies$tn == 0
  meta_refuse_where(studies, empty, "meta_diagnostic.one_sided")
  studies <- studies[rownames(analysis_rows(data, unname(parts), least = 4, unit = "studies")), ]
  meta_check_repeats(studies)
  if (!any(studies$tp * studies$fn > 0) || !any(studies$tn * studies$fp > 0)) {
    refuse("meta_diagnostic.perfect")
  }
  add_method("meta_diagnostic.method")
  model <- meta_diagnostic_fit(studies)
  shares <- meta_diagnostic_report(model, studies)
  meta_diagnostic_curve(model, studies)
  meta_diagnostic_forest(studies, "sensitivity", studies$tp, studies$fn, shares)
  meta_diagnostic_forest(studies, "specificity", studies$tn, studies$fp, shares)
  add_text(sentences(meta_diagnostic_deeks(studies), say("meta_diagnostic.threshold")), "check")
  invisible()
}

#' The `means` of the two logits with their covariance `within`, and that `between` studies.
meta_diagnostic_fit <- function(studies) {
  studies <- studies[order(studies$tp, studies$fn, studies$tn, studies$fp), ]
  counts <- data.frame( # nolint: object_usage_linter.
    study = factor(seq_len(nrow(studies))), group = gl(2, nrow(studies)),
    right = c(studies$tp, studies$tn), wrong = c(studies$fn, studies$fp)
  )
  # A boundary and a failure to converge are findings here.
  fit <- suppressMessages(suppressWarnings(called(lme4::glmer(
    cbind(right, wrong) ~ 0 + group + (0 + group | study), counts, binomial,
    control = lme4::glmerControl("bobyqa", tolPwrss = 1e-10)
  ))))
  call_behind(attr(fit, "call_number"))
  singular <- lme4::isSingular(fit, 1e-3)
  if (singular) {
    add_finding("meta_diagnostic.boundary")
  } else if (length(fit@optinfo$conv$lme4$messages)) {
    add_finding("meta_diagnostic.non_convergence")
  }
  list(
    means = unname(lme4::fixef(fit)), between = matrix(lme4::VarCorr(fit)$study, 2),
    within = unname(as.matrix(suppressWarnings(vcov(fit, use.hessian = !singular))))
  )
}

#' Returns the summary sensitivity and specificity.
meta_diagnostic_report <- function(model, studies) {
  se <- plogis(model$means[1])
  sp <- plogis(model$means[2])
  # Each is a logit or a logarithm, with its slopes in the two means for the delta method.
  centres <- c(
    sensitivity = model$means[1], specificity = model$means[2], lr_positive = log(se / (1 - sp)),
    lr_negative = log((1 - se) / sp), dor = sum(model$means)
  )
  slopes <- rbind(c(1, 0), c(0, 1), c(1 - se, sp), c(-se, sp - 1), c(1, 1))
  margins <- qnorm(0.975) * sqrt(rowSums(slopes %*% model$within * slopes))
  found <- Map(function(name, centre, margin, is_share) {
    values <- (if (is_share) plogis else exp)(centre + c(0, -margin, margin))
    shown <- interval(name, values[1], values[2], values[3], if (is_share) "percent" else "ratio")
    add_interval(
      name, shown,
      n = n_analysed(), contrast = say("meta.pooled"), role = if (is_share) "main" else "secondary"
    )
    c(shown, list(values = list(estimate = values[1], low = values[2], high = values[3])))
  }, names(centres), centres, margins, seq_along(centres) <= 2)
  people <- fact("n_participants", sum(studies[c("tp", "fp", "fn", "tn")]), "count")
  add_text(role = "result", do.call(say, c(
    "meta_diagnostic.result", lapply(found, `[[`, "phrase"),
    across = say("meta.across_people", k = n_analysed(), people = people)
  )))
  spread <- sqrt(diag(model$between))
  cells <- c(
    vapply(found, `[[`, "", "cell"),
    sd_sensitivity = fact("sd_sensitivity", spread[1], digits = 2),
    sd_specificity = fact("sd_specificity", spread[2], digits = 2)
  )
  curve <- meta_diagnostic_sroc(model)
  if (!is.null(curve)) {
    cells["correlation"] <- fact("correlation", model$between[1, 2] / prod(spread), "index")
    cells["auc"] <- fact("auc", mean(curve(ppoints(10000))), "index")
  }
  add_table(
    say("meta_diagnostic.title"), c(say("meta.quantity"), say("meta_diagnostic.value")),
    cbind(capitalised(vapply(paste0("meta_diagnostic.", names(cells)), say, "")), cells),
    notes = say(if (is.null(curve)) "meta_diagnostic.no_curve" else "meta_diagnostic.auc_note"),
    name = "accuracy", place = "main"
  )
  found[1:2]
}

#' Rutter and Gatsonis's curve, as a function of the false-positive rate. Its slope is the ratio of
#' the two deviations, so there is none where either is nil.
meta_diagnostic_sroc <- function(model) {
  spread <- sqrt(diag(model$between))
  if (all(spread > 0.01)) {
    function(x) plogis(model$means[1] + spread[1] / spread[2] * (qlogis(x) + model$means[2]))
  }
}

meta_diagnostic_curve <- function(model, studies) {
  region <- function(of, covariance) {
    angles <- seq(0, 2 * pi, length.out = 121)
    circle <- sqrt(qchisq(0.95, 2)) * cbind(cos(angles), sin(angles))
    logits <- sweep(circle %*% chol(covariance), 2, model$means, "+")
    data.frame(of, x = plogis(-logits[, 2]), y = plogis(logits[, 1]))
  }
  points <- data.frame(
    x = studies$fp / (studies$fp + studies$tn), y = studies$tp / (studies$tp + studies$fn)
  )
  curve <- meta_diagnostic_sroc(model)
  x <- seq(min(points$x), max(points$x), length.out = 200)
  lines <- rbind(
    if (!is.null(curve)) data.frame(of = 1, x, y = curve(x)),
    region(2, model$within), region(3, model$within + model$between)
  )
  data <- list(
    points = cbind(in_percent(points), n = rowSums(studies[c("tp", "fp", "fn", "tn")])),
    lines = in_percent(lines),
    summary = in_percent(data.frame(x = plogis(-model$means[2]), y = plogis(model$means[1]))),
    x_title = say("figures.roc_x"), y_title = say("figures.roc_y")
  )
  notes <- c(say("meta_diagnostic.key"), if (!is.null(curve)) say("meta_diagnostic.key_curve"))
  title <- say("meta_diagnostic.figure")
  add_figure("sroc", "summary_roc", data, title, sentences(notes), 4.5, "main")
}

meta_diagnostic_forest <- function(studies, name, right, wrong, shares) {
  meta <- list(kind = "percent", ratio = FALSE, layout = "proportion")
  meta$noun <- say(paste0("meta_diagnostic.", name))
  labels <- studies$label
  values <- meta_exact_shares(right, right + wrong)
  cells <- from_call(NULL, meta_interval(values, meta, labels, paste0("study_", name))$cell)
  heading <- say(paste0("meta_diagnostic.counts_", name))
  counts <- matrix(sprintf("%.0f/%.0f", right, right + wrong), dimnames = list(labels, heading))
  total <- shares[[name]]
  rows <- rbind(
    meta_forest_rows(labels, values, cells, study = labels),
    meta_forest_rows(say("common.overall"), total$values, total$cell, pooled = TRUE)
  )
  title <- say("meta.forest_title", measure = meta$noun)
  meta_forest(rows, meta, title, say("meta.exact_note"), counts, name)
}

#' Nothing with under 10 studies, or with studies of one size or one odds ratio.
meta_diagnostic_deeks <- function(studies) {
  cells <- as.matrix(studies[c("tp", "fn", "fp", "tn")])
  size <- 4 / (1 / rowSums(cells[, 1:2]) + 1 / rowSums(cells[, 3:4]))
  log_dor <- c(log(cells + 0.5 * (rowSums(cells == 0) > 0)) %*% c(1, -1, -1, 1))
  if (nrow(cells) < 10 || sd(size) < 1e-8 || sd(log_dor) < 1e-8) {
    return(NULL)
  }
  add_method("meta_diagnostic.method_deeks")
  fit <- called(lm(log_dor ~ I(1 / sqrt(size)), weights = size))
  p <- coef(summary(fit))[2, 4]
  if (p < 0.1) add_finding("meta_diagnostic.small_study_effects")
  say("meta_diagnostic.deeks", p = from_call(fit, p_phrase("deeks_p", p)))
}
