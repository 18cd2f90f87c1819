# Small-study effects: the funnel plot, tests of its asymmetry, and trim and fill.

st_publication_bias <- function(data, pooling = "random", transform = "logit", ...) {
  # Trim and fill mirrors effects and not counts, so it needs inverse-variance weights.
  reweighted <- pooling %in% c("mantel_haenszel", "peto") || transform == "glmm"
  meta <- meta_read(
    data, ...,
    pooling = if (pooling == "random") pooling else "common",
    transform = sub("glmm", "logit", transform), least = 3
  )
  studies <- meta$studies
  if (sd(studies$vi) < 1e-6 * mean(studies$vi)) refuse("publication_bias.same_precision")
  if (reweighted) add_method("publication_bias.method_reweighted") else meta_add_method(meta)
  add_method("publication_bias.method")
  egger <- publication_bias_egger(studies)
  begg <- called(metafor::ranktest(studies$yi, studies$vi, exact = FALSE))
  tests <- rbind(
    egger$cells,
    from_call(begg, c(
      say("publication_bias.begg"), fact("begg_tau", begg$tau, "index"),
      fact("begg_p", begg$pval, "p")
    )),
    if (meta$layout == "binary" && meta$ratio) publication_bias_peters(studies)
  )
  add_table(
    say("publication_bias.title"),
    c(say("publication_bias.test"), say("meta.value"), say("common.p")), tests,
    name = "asymmetry"
  )
  pooled <- meta_pool(studies, meta)
  filled <- publication_bias_fill(pooled, meta)
  add_text(role = "result", sentences(
    say("publication_bias.result", egger = egger$phrase, begg = p_phrase("begg_p", begg$pval)),
    filled$sentence
  ))
  points <- rbind(studies[c("yi", "vi")], filled$added)
  shown <- list(
    points = data.frame(
      x = points$yi, se = sqrt(points$vi), filled = seq_len(nrow(points)) > nrow(studies)
    ),
    centre = pooled$centre, x_title = meta_scale(meta), y_title = say("publication_bias.se")
  )
  notes <- sentences(
    say("publication_bias.key"), if (NROW(filled$added)) say("publication_bias.key_filled")
  )
  add_figure("funnel", "funnel", shown, say("publication_bias.funnel"), notes, 5.5, "main")
  add_text(say("publication_bias.meaning"), "check")
  if (nrow(studies) < 10) add_finding("publication_bias.underpowered")
  if (egger$p < 0.1) add_finding("publication_bias.small_study_effects")
  if (meta$measure %in% c("OR", "SMD", "PLO")) add_text(say("publication_bias.tied"), "check")
  invisible()
}

publication_bias_egger <- function(studies) {
  scaled <- data.frame(z = studies$yi / sqrt(studies$vi), precision = 1 / sqrt(studies$vi))
  fit <- called(lm(z ~ precision, scaled))
  if (sigma(fit) < 1e-8 * max(1, abs(scaled$z))) refuse("publication_bias.no_scatter")
  call_behind(attr(fit, "call_number"))
  terms <- coef(summary(fit))
  bias <- wald_estimates(terms[1, 1], terms[1, 2], fit$df.residual)
  shown <- interval("egger_intercept", bias$coef, bias$low, bias$high, digits = 2)
  p <- fact("egger_p", bias$p, "p")
  fact("egger_t", terms[1, 3], "statistic")
  add_interval(
    "egger_intercept", shown,
    p = p, n = n_analysed(), contrast = say("publication_bias.egger")
  )
  phrase <- say(
    "publication_bias.with_p",
    estimate = shown$estimate, range = shown$range, p = p_phrase("egger_p", bias$p)
  )
  list(p = bias$p, phrase = phrase, cells = c(say("publication_bias.egger"), shown$cell, p))
}

#' NULL where all studies have one size, or the same effect.
publication_bias_peters <- function(studies) {
  n <- studies$n1 + studies$n2
  events <- studies$events1 + studies$events2
  if (length(unique(n)) == 1) {
    return(NULL)
  }
  add_method("publication_bias.method_peters")
  sized <- data.frame(yi = studies$yi, n, events)
  fit <- called(lm(yi ~ I(1 / n), sized, weights = events * (n - events) / n))
  slope <- coef(summary(fit))[2, ]
  from_call(fit, c(
    say("publication_bias.peters"), fact("peters_t", slope[3], "statistic"),
    fact("peters_p", slope[4], "p")
  ))
}

#' Returns a `sentence`, and the studies that were `added`.
publication_bias_fill <- function(pooled, meta) {
  studies <- meta$studies
  # Its count of missing studies can swing between two values for ever.
  fit <- tryCatch(metafor::trimfill(pooled$fit), error = function(error) NULL)
  if (is.null(fit)) {
    add_finding("publication_bias.not_filled")
    return(list())
  }
  count <- fact("n_filled", fit$k0, "count")
  if (fit$k0 == 0) {
    return(list(sentence = say("publication_bias.none_filled")))
  }
  added <- data.frame(yi = as.numeric(fit$yi), vi = fit$vi)[fit$fill, ]
  observed <- meta_interval(pooled, meta)
  all <- rbind(studies[c("yi", "vi")], added)
  all$n <- studies[["n"]][seq_len(nrow(all))]
  shown <- meta_interval(meta_pool(all, meta), meta, name = paste0(meta$name, "_filled"))
  add_table(
    say("publication_bias.fill_title"), c(say("meta.k"), meta_heading(meta)),
    cbind(
      c(say("publication_bias.observed"), say("publication_bias.with_filled", count = count)),
      c(observed$cell, shown$cell)
    ),
    name = "filled"
  )
  sentence <- say(
    if (fit$k0 == 1) "publication_bias.filled_one" else "publication_bias.filled",
    count = count, measure = meta$noun, before = observed$estimate, after = shown$phrase
  )
  list(sentence = sentence, added = added)
}
