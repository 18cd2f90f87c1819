# Pools the studies that meta_read() gave, and says how.

meta_few_studies <- 5

#' metafor's own tolerances are absolute, and too coarse for effects as small as a risk difference.
meta_control <- function(studies) {
  fine <- 1e-9 * median(studies$vi)
  most <- 1e5 * (diff(range(studies$yi))^2 + max(studies$vi))
  list(stepadj = 0.5, maxiter = 10000, threshold = fine, tol = fine, tau2.max = most)
}

meta_varies <- function(studies) {
  diff(range(studies$yi)) > 1e-8 * sqrt(min(studies$vi))
}

meta_fit <- function(studies, meta) {
  control <- meta_control(studies) # nolint: object_usage_linter.
  # Hartung and Knapp's interval has no width where all effects are the same.
  test <- if (meta$hartung_knapp && meta_varies(studies)) "knha" else "z"
  switch(if (nrow(studies) == 1) "common" else meta$pooling,
    random = called(metafor::rma(
      studies$yi, studies$vi,
      method = .(meta$tau2), test = .(test), control = control
    )),
    common = called(metafor::rma(studies$yi, studies$vi, method = "EE")),
    mantel_haenszel = called(metafor::rma.mh(
      ai = studies$events1, n1i = studies$n1, ci = studies$events2, n2i = studies$n2,
      measure = .(meta$measure), drop00 = FALSE
    )),
    peto = called(metafor::rma.peto(
      ai = studies$events1, n1i = studies$n1, ci = studies$events2, n2i = studies$n2
    )),
    glmm = called(metafor::rma.glmm(xi = studies$events, ni = studies$n, measure = "PLO"))
  )
}

#' Without a continuity correction, a ratio needs events in both arms, and a logit both outcomes.
meta_can_pool <- function(studies, meta) {
  if (nrow(studies) == 1) {
    return(TRUE)
  }
  if (meta$pooling == "glmm") {
    return(any(studies$events > 0 & studies$events < studies$n))
  }
  if (meta$pooling != "mantel_haenszel") {
    return(TRUE)
  }
  events <- studies[c("events1", "events2")]
  others <- studies[c("n2", "n1")] - rev(events)
  switch(meta$measure,
    RR = all(colSums(events) > 0),
    OR = all(colSums(events * others) > 0),
    RD = any(events * rev(others) > 0)
  )
}

#' The pooled `estimate`, `low`, `high` and `p`, on the reader's scale. `centre` and `variance` are
#' on the scale of pooling, without the Hartung-Knapp adjustment.
meta_pool <- function(studies, meta) {
  if (!meta_can_pool(studies, meta)) {
    edit <- if (meta$pooling == "glmm") list(transform = "logit") else list(pooling = "common")
    refuse("meta.cannot_pool", .remedies = list(remedy(say("meta.use_weights"), edit)))
  }
  fit <- meta_fit(studies, meta)
  call_behind(attr(fit, "call_number"))
  shown <- meta_back(c(fit$beta, fit$ci.lb, fit$ci.ub), meta, studies)
  if (nrow(studies) == 1) shown <- unlist(studies[c("estimate", "low", "high")])
  list(
    fit = fit, k = nrow(studies), estimate = shown[[1]], low = shown[[2]], high = shown[[3]],
    p = fit$pval, centre = c(fit$beta), i2 = if (nrow(studies) > 1) fit$I2 else NA,
    variance = if (meta$pooling == "random") 1 / sum(1 / (studies$vi + fit$tau2)) else fit$se^2
  )
}

#' A row for each set of studies.
meta_pool_each <- function(sets, meta) {
  pooled <- lapply(seq_along(sets), function(at) {
    progress(at, length(sets))
    own <- meta_pool(sets[[at]], meta)
    data.frame(own[names(own) != "fit"])
  })
  do.call(rbind, pooled)
}

#' interval() for whatever has an `estimate`, `low` and `high`.
meta_interval <- function(values, meta, of = NULL, name = meta$name) {
  interval(name, values$estimate, values$low, values$high, meta$kind, of, digits = meta$digits)
}

meta_percent <- function(name, value) {
  paste0(fact(name, value, digits = 1), "%", recycle0 = TRUE)
}

#' I-squared for a table's cells. One study has none.
meta_i2_cells <- function(values, of, name = "i2_percent") {
  known <- !is.na(values)
  replace(rep("", length(values)), known, meta_percent(key(name, of[known]), values[known]))
}

meta_contrast <- function(meta) {
  say(if (meta$layout %in% c("binary", "continuous")) "meta.contrast" else "meta.pooled")
}

meta_heading <- function(meta) {
  capitalised(say("meta.with_ci", measure = meta$noun))
}

#' What `yi` is: "log risk ratio".
meta_scale <- function(meta) {
  if (meta$layout == "proportion") {
    return(say(paste0("meta.scale_", meta$measure)))
  }
  if (meta$ratio) say("meta.scale_log", measure = meta$noun) else meta$noun
}

#' The sentences on each study's effect.
meta_add_effect_method <- function(meta) {
  studies <- meta$studies
  empty <- switch(meta$layout,
    binary = meta$pooling != "peto" &&
      any(studies$events1 %% studies$n1 == 0 | studies$events2 %% studies$n2 == 0),
    proportion = meta$measure == "PLO" && meta$pooling != "glmm" &&
      any(studies$events %% studies$n == 0),
    FALSE
  )
  kind <- if (meta$measure %in% c("SMD", "PLO", "PFT")) meta$measure else meta$layout
  add_method(paste0("meta.method_", kind), measure = meta$noun, scale = meta_scale(meta))
  if (empty) add_method(if (meta$measure == "RD") "meta.method_empty_rd" else "meta.method_empty")
}

meta_add_method <- function(meta) {
  meta_add_effect_method(meta)
  if (meta$pooling == "glmm") uses("lme4")
  add_method(paste0("meta.method_", meta$pooling), tau2 = say(paste0("meta.tau2_", meta$tau2)))
  if (meta$pooling == "random") {
    adjusted <- meta$hartung_knapp && meta_varies(meta$studies)
    add_method(if (adjusted) "meta.method_hartung_knapp" else "meta.method_normal")
  }
}
