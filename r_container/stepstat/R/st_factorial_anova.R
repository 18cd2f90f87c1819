# Analysis of variance for two or three factors, with type III sums of squares. A term's facts are
# named like `F[arm]` or `p[arm:sex]`, and a simple effect's like `simple_p[arm|male]`.

factorial_anova_most <- list(cells = 100, levels = 200, compared = 10)

st_factorial_anova <- function(data, outcome, predictors, interactions = TRUE) {
  factors <- unlist(predictors)
  rows <- analysis_rows(data, c(outcome, factors), least = 4)
  refuse_infinite(rows, outcome)
  design <- factorial_anova_design(rows, outcome, factors, interactions)
  rows_behind(nrow(rows))
  add_method(paste0("factorial_anova.method_", if (interactions) "full" else "additive"))
  add_method("factorial_anova.method_pairs")
  p <- factorial_anova_terms(design)
  interacts <- any(p[grepl(":", names(p))] < 0.05)
  if (interacts) add_finding("factorial_anova.interaction")

  compared <- which(lengths(design$codes) <= factorial_anova_most$compared)
  if (length(compared)) {
    pairs <- lapply(compared, factorial_anova_pairs, design = design, within = integer())
    factorial_anova_pairs_table(do.call(rbind, pairs), design, "marginal")
    if (compared[1] == 1 && !interacts) factorial_anova_say_pairs(pairs[[1]], design)
  }
  if (interactions) {
    factorial_anova_simple_effects(design)
    if (1 %in% compared) {
      pairs <- factorial_anova_pairs(design, 1, seq_along(factors)[-1])
      factorial_anova_pairs_table(pairs, design, "simple")
      if (interacts) factorial_anova_say_pairs(pairs, design)
    }
  }
  factorial_anova_means(design, if (interactions) seq_along(factors) else 1)
  cells <- split(design$rows$y, design$rows[if (interactions) -1 else 2], drop = TRUE)
  check_sample_normality(
    list(unname(residuals(design$fit))), say("samples.residuals"), NULL, min(lengths(cells)),
    say("factorial_anova.transform")
  )
  if (!interactions) cells <- split(unname(residuals(design$fit)), design$rows$f1)
  check_equal_variances(unname(cells), say("factorial_anova.transform"), NULL)
  uses("stats", "emmeans")
  invisible(list(p = unname(p)))
}

#' The fit, over the columns `y`, `f1`, `f2` and `f3` whose levels are positions in `codes`.
factorial_anova_design <- function(rows, outcome, factors, interactions) {
  codes <- lapply(factors, function(name) {
    union(intersect(reference_of(rows, name), levels(rows[[name]])), levels(rows[[name]]))
  })
  single <- lengths(codes) < 2
  if (any(single)) refuse("factorial_anova.one_level", columns = listing(label_of(factors[single])))
  additive <- list(remedy(say("factorial_anova.use_additive"), list(interactions = FALSE)))
  if (sum(lengths(codes)) > factorial_anova_most$levels) refuse("factorial_anova.too_many_levels")
  if (interactions && prod(lengths(codes)) > factorial_anova_most$cells) {
    most <- factorial_anova_most$cells
    refuse("factorial_anova.too_many_cells", most = most, .remedies = additive)
  }
  names <- paste0("f", seq_along(factors))
  positions <- Map(function(own, among) factor(match(own, among)), rows[factors], codes)
  coded <- data.frame(
    y = as.numeric(rows[[outcome]]), setNames(lapply(positions, C, "contr.sum"), names)
  )
  if (interactions && any(table(coded[names]) == 0)) {
    refuse("factorial_anova.empty_cells", .remedies = additive)
  }
  formula <- reformulate(paste(names, collapse = if (interactions) " * " else " + "), "y")
  fit <- lm(formula, coded)
  if (anyNA(coef(fit))) refuse("factorial_anova.confounded")
  if (!fit$df.residual) refuse("factorial_anova.no_replicates", .remedies = additive[interactions])
  if (sigma(fit) <= max(1e-5 * sd(coded$y), 1e-11 * max(abs(coded$y)))) {
    refuse("samples.no_variation_within", outcome = heading_of(outcome))
  }
  list(fit = fit, rows = coded, outcome = outcome, factors = factors, codes = codes)
}

#' Reports the table of the analysis of variance, and returns each term's P.
factorial_anova_terms <- function(design) {
  as <- setNames(c(design$outcome, design$factors), names(design$rows))
  table <- factorial_anova_drop(design, as)
  terms <- labels(terms(design$fit))
  at <- lapply(strsplit(gsub("f", "", terms), ":"), as.integer)
  joined <- function(words, by) vapply(at, function(own) paste(words[own], collapse = by), "")
  of <- joined(design$factors, ":")
  names <- joined(noun_of(design$factors), " \u00d7 ")
  error <- deviance(design$fit)
  p <- table[-1, "Pr(>F)"]
  squares <- pmax(0, table[-1, "Sum of Sq"])
  from_call(table, {
    df <- fact(key("df", of), table$Df[-1], "df")
    f <- fact(key("F", of), pmax(0, table[-1, "F value"]), "statistic")
    cited <- fact(key("p", of), p, "p")
    error_df <- fact("df_error", design$fit$df.residual, "df")
    cells <- rbind(
      cbind(
        capitalised(names), fact(key("ss", of), squares), df,
        fact(key("ms", of), squares / table$Df[-1]), f, cited,
        fact(key("partial_eta_sq", of), squares / (squares + error), "index")
      ),
      c(
        say("factorial_anova.error"), fact("ss_error", error), error_df,
        fact("ms_error", sigma(design$fit)^2), "", "", ""
      )
    )
  })
  add_estimates(
    NULL,
    p = cited, n = n_analysed(), outcome = design$outcome, contrast = names,
    hypothesis = ifelse(lengths(at) > 1, "interaction", "association"),
    statistic = f, statistic_name = "F"
  )
  effects <- ifelse(
    lengths(at) > 1, say("factorial_anova.interaction_of", name = names),
    say("factorial_anova.effect_of", name = names)
  )
  each <- say(
    "factorial_anova.tested",
    effect = effects, df1 = df, df2 = error_df, f = f, p = p_phrase(key("p", of), p)
  )
  verdict <- function(key, chosen) {
    if (any(chosen)) say(key, outcome = noun_of(design$outcome), terms = clauses(each[chosen]))
  }
  add_text(role = "result", sentences(
    verdict("factorial_anova.significant", p < 0.05), verdict("factorial_anova.other", p >= 0.05)
  ))
  heading <- function(name) say(paste0("factorial_anova.", name))
  add_table(
    say("factorial_anova.title", outcome = noun_of(design$outcome)),
    c(
      heading("source"), heading("squares"), say("samples.df"), heading("mean_square"), "F",
      say("common.p"), heading("eta")
    ),
    cells,
    name = "anova", place = "main"
  )
  setNames(p, terms)
}

#' With factors that sum to zero, dropping each term in turn gives the type III tests.
factorial_anova_drop <- function(design, as) {
  summed <- lapply(names(as)[-1], function(name) call("C", as.name(name), "contr.sum"))
  join <- if (length(labels(terms(design$fit))) > length(summed)) "*" else "+"
  model <- call("~", quote(y), Reduce(function(left, right) call(join, left, right), summed))
  tests <- bquote(drop1(lm(.(model)), ~., test = "F"))
  do.call(called, list(tests, as, design$rows))
}

#' Estimated marginal means of the factors at `at`. The first varies fastest.
factorial_anova_grid <- function(design, at) {
  # Its message is that a factor interacts, which a finding says where it matters.
  suppressMessages(emmeans::emmeans(
    design$fit, paste0("f", at),
    data = design$rows, rg.limit = prod(lengths(design$codes))
  ))
}

#' Each combination of the factors at `at`, in the grid's order, as a `code` and a `label`.
factorial_anova_places <- function(design, at) {
  if (!length(at)) {
    return(data.frame(code = "", label = ""))
  }
  grid <- expand.grid(design$codes[at], stringsAsFactors = FALSE)
  labels <- Map(group_labels, design$factors[at], grid)
  data.frame(
    code = do.call(paste, c(unname(grid), sep = ",")),
    label = do.call(paste, c(unname(labels), sep = say("common.comma")))
  )
}

#' The pairs of one factor's levels, at each combination of the factors `within`.
factorial_anova_pairs <- function(design, at, within) {
  codes <- design$codes[[at]]
  name <- design$factors[at]
  pairs <- combn(length(codes), 2)
  weights <- as.data.frame(diag(length(codes))[, pairs[2, ]] - diag(length(codes))[, pairs[1, ]])
  found <- summary(
    emmeans::contrast(
      factorial_anova_grid(design, c(at, within)), as.list(weights),
      by = if (length(within)) paste0("f", within), adjust = "bonferroni"
    ),
    infer = TRUE
  )
  places <- factorial_anova_places(design, within)
  places <- places[rep(seq_len(nrow(places)), each = ncol(pairs)), ]
  first <- rep_len(codes[pairs[2, ]], nrow(found))
  second <- rep_len(codes[pairs[1, ]], nrow(found))
  of <- paste0(name, "|", first, "-", second, if (length(within)) paste0("|", places$code))
  digits <- mean_difference_digits(design$rows$y, found$lower.CL, found$upper.CL)
  shown <- interval(
    "mean_diff", found$estimate, found$lower.CL, found$upper.CL,
    of = of, digits = digits
  )
  p <- fact(key("pair_p", of), found$p.value, "p")
  label <- versus_labels(name, first, second)
  if (length(within)) label <- bracketed(label, places$label)
  add_interval(
    "mean_diff", shown,
    p = p, outcome = design$outcome, contrast = label, role = "secondary"
  )
  data.frame(label, cell = shown$cell, p, phrase = shown$phrase)
}

factorial_anova_pairs_table <- function(pairs, design, kind) {
  heading <- estimate_heading(say("samples.mean_diff"), unit_of(design$outcome))
  add_table(
    say(paste0("factorial_anova.title_", kind), name = noun_of(design$factors[1])),
    c(say("common.comparison"), heading, say("samples.adjusted_p")), pairs[c("label", "cell", "p")],
    notes = say(paste0("factorial_anova.note_", kind)), name = paste0(kind, "_pairs")
  )
}

factorial_anova_say_pairs <- function(pairs, design) {
  if (nrow(pairs) <= 4) {
    each <- say("factorial_anova.pair", difference = pairs$phrase, label = pairs$label)
    unit <- label_with_unit(design$outcome, noun_of(design$outcome))
    add_text(say("factorial_anova.pairs", outcome = unit, pairs = clauses(each)), role = "result")
  }
}

#' Each factor's F at each combination of the others, against the whole model's error.
factorial_anova_simple_effects <- function(design) {
  error_df <- design$fit$df.residual
  cells <- lapply(seq_along(design$factors), function(at) {
    others <- seq_along(design$factors)[-at]
    places <- factorial_anova_places(design, others)
    squares <- vapply(split(design$rows, design$rows[1 + others]), function(own) {
      sum((ave(own$y, own[[1 + at]]) - mean(own$y))^2)
    }, 0)
    df <- length(design$codes[[at]]) - 1
    f <- squares / df / sigma(design$fit)^2
    of <- paste0(design$factors[at], "|", places$code)
    cbind(
      capitalised(noun_of(design$factors[at])), places$label,
      fact(key("df", design$factors[at]), df, "df"), fact(key("simple_F", of), f, "statistic"),
      fact(key("simple_p", of), pf(f, df, error_df, lower.tail = FALSE), "p")
    )
  })
  add_table(
    say("factorial_anova.simple_title"),
    c(
      say("factorial_anova.factor"), say("factorial_anova.within"), say("samples.df"), "F",
      say("common.p")
    ),
    do.call(rbind, cells),
    notes = say("factorial_anova.simple_note"), name = "simple_effects"
  )
}

#' The table and the figure of the means of the factors at `at`.
factorial_anova_means <- function(design, at) {
  means <- summary(factorial_anova_grid(design, at))
  places <- factorial_anova_places(design, at)
  values <- split(design$rows$y, design$rows[1 + at])
  digits <- summary_digits(design$rows$y)
  shown <- interval(
    "emmean", means$emmean, means$lower.CL, means$upper.CL,
    of = places$code, digits = digits
  )
  observed <- on_rows(lengths(values), fact(
    key("mean", places$code), vapply(values, mean, 0),
    digits = digits
  ))
  some <- lengths(values) > 1
  sds <- on_rows(lengths(values)[some], fact(
    key("sd", places$code[some]), vapply(values[some], sd, 0),
    digits = digits
  ))
  observed[some] <- say("common.mean_sd", mean = observed[some], sd = sds)
  title <- say(
    "figures.means_title",
    outcome = noun_of(design$outcome), group = listing(noun_of(design$factors[at]))
  )
  add_table(
    title,
    c(say("common.group"), say("common.n"), say("samples.mean_sd"), say("factorial_anova.emmean")),
    cbind(
      places$label, fact(key("n", places$code), lengths(values), "count"), observed, shown$cell
    ),
    name = "means", place = "main"
  )
  first <- factorial_anova_places(design, 1)$label
  across <- if (length(at) > 1) factorial_anova_places(design, at[-1])$label else first
  series <- if (length(at) > 1) first
  if (length(across) > 20 || length(series) > 8) {
    return()
  }
  count <- max(1, length(series))
  data <- list(
    labels = across, y_title = heading_of(design$outcome), series = series, reference = NULL,
    x_title = listing(noun_of(design$factors[if (length(at) > 1) at[-1] else 1])),
    points = data.frame(
      at = rep(seq_along(across), each = count), series = seq_len(count), y = means$emmean,
      low = means$lower.CL, high = means$upper.CL
    )
  )
  add_figure("means", "means", data, title, say("factorial_anova.figure_note"), 5.5, "main")
}
