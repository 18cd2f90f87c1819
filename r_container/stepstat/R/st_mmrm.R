#' A mixed model for repeated measures: a mean for each arm at each visit, and correlated errors.
#' The covariates in `by_visit` have an effect for each visit.
st_mmrm <- function(data, outcome, group, visit, subject, predictors = NULL, by_visit = NULL,
                    levels = NULL, visits = NULL, primary_visit = NULL,
                    covariance = "unstructured", degrees_of_freedom = "satterthwaite") {
  spec <- model_spec(
    outcome,
    subject = subject, visit = visit, interaction = c(group, visit), correlation = covariance,
    estimation = degrees_of_freedom, estimator = "mmrm", name = say("mmrm.name")
  )
  covariates <- setdiff(checked_predictors(c(predictors, by_visit), spec), c(group, visit))
  codes <- visit_order(data, visit, visits)
  main <- main_visit(visit, codes, primary_visit)
  kept <- keep_levels(data, group, unlist(levels))
  unscheduled <- !is.na(kept[[visit]]) & !kept[[visit]] %in% codes
  if (any(unscheduled)) {
    exclude("n_other_visits", sum(unscheduled), say("common.other_levels", column = noun_of(visit)))
  }
  sample <- repeated_sample(
    kept[!unscheduled, ], spec, c(group, visit, covariates), available = nrow(data)
  )
  sample$rows <- control_first(sample$rows, group, levels)
  sample$rows[[visit]] <- factor(sample$rows[[visit]], codes)
  model <- mmrm_model(sample, spec, covariates, intersect(by_visit, covariates))
  uses("mmrm", "emmeans")
  call_behind(record_model(model))
  add_method(
    paste0("mmrm.method_", degrees_of_freedom),
    covariance = say(paste0("mmrm.covariance_", covariance))
  )
  if (length(by_visit)) add_method("mmrm.method_by_visit", columns = listing(noun_of(by_visit)))
  add_method("mmrm.method_means")
  mmrm_report(model, mmrm_weights(model), main)
  mmrm_covariance(model)
  add_text(role = "check", sentences(say("mmrm.assumed"), check_residual_shape(model)))
  add_residual_figure(model)
  invisible()
}

mmrm_model <- function(sample, spec, covariates, by_visit) {
  rows <- sample$rows
  pair <- spec$interaction
  refuse_repeated_rows(rows, spec$subject, spec$visit)
  constant_values(rows, pair[1], sample$response$subject, spec$subject)
  codes <- levels(rows[[spec$visit]])
  counts <- table(rows[pair])
  if (any(counts < 2)) {
    sparse <- codes[colSums(counts < 2) > 0]
    shown <- listing(level_phrase(spec$visit, sparse))
    rest <- setdiff(codes, sparse)
    without <- remedy(say("arms.without_visit", visit = shown), list(visits = rest))
    refuse("mmrm.sparse_visit", visits = shown, .remedies = list(if (length(rest) > 1) without))
  }
  model <- trial_model(rows, spec, pair, covariates, sample$response)
  design <- design_matrix(model$frame)
  for (code in codes) {
    at <- rows[[spec$visit]] == code
    own <- design[at, , drop = FALSE]
    if (sum(at) > length(estimable_columns(own)) + 1) {
      refuse_fixed_visit(model$response$y[at], own, spec$visit, codes, code)
    }
  }
  symbols <- lapply(model$frame$symbols, as.name)
  products <- lapply(unname(symbols[by_visit]), function(x) call(":", x, symbols[[spec$visit]]))
  model$frame$right <- c(model$frame$right, products)
  id <- as.character(model$base$symbols$cluster)
  model$frame$data[[id]] <- factor(model$frame$data[[id]])
  model$plain <- run_estimator(model$frame, revised(spec, estimator = "linear"))$object
  if (anyNA(coef(model$plain))) refuse("mmrm.by_visit_sparse", columns = listing(noun_of(by_visit)))
  revised(
    model,
    fit = run_estimator(model$frame, spec), covariates = covariates, by_visit = by_visit,
    size_text = sample$size_text
  )
}

fit_mmrm <- function(frame, spec, run) {
  symbols <- frame$base$symbols
  visit <- as.name(frame$symbols[[spec$visit]])
  structure <- c(
    unstructured = "us", toeplitz = "toep", ar1 = "ar1", heterogeneous_ar1 = "ar1h",
    compound_symmetry = "cs"
  )[[spec$correlation]]
  # The search starts from a variance of one, so the outcome is put in units near its spread.
  unit <- 100^round(log10(sd(eval(symbols$y, frame$data))) / 2)
  left <- if (unit == 1) symbols$y else bquote(I(.(symbols$y) / .(unit)))
  adjusted <- spec$estimation == "kenward_roger"
  object <- tryCatch(error = function(error) NULL, run(
    formula = model_formula(frame, left, call(structure, bquote(.(visit) | .(symbols$cluster)))),
    mmrm::mmrm(
      the_formula, the_rows,
      method = .(if (adjusted) "Kenward-Roger"), vcov = .(if (adjusted) "Kenward-Roger-Linear"),
      optimizer = c("nlminb", "BFGS", "L-BFGS-B")
    )
  ))
  covariance <- if (!is.null(object)) mmrm::VarCorr(object) * unit^2
  if (is.null(object) || rcond(cov2cor(covariance)) < 1e-8) {
    simpler <- setdiff(c("toeplitz", "ar1", "compound_symmetry"), spec$correlation)
    refuse("mmrm.no_solution", .remedies = lapply(simpler, function(name) {
      label <- say("mmrm.use_covariance", covariance = say(paste0("mmrm.covariance_", name)))
      remedy(label, list(covariance = name))
    }))
  }
  spread <- sqrt(diag(covariance))[as.integer(eval(visit, frame$data))]
  list(
    object = object, unit = unit, covariance = covariance, fitted = unname(fitted(object)) * unit,
    residuals = unname(residuals(object) * unit / spread)
  )
}

#' The weights of the coefficients for each least-squares mean, with arms changing fastest.
mmrm_weights <- function(model) {
  local_model_options()
  symbols <- model$frame$symbols
  alone <- model$coding[setdiff(model$covariates, model$by_visit)]
  categories <- names(Filter(function(coding) coding$kind == "category", alone))
  grid <- emmeans::emmeans(
    model$plain, unname(symbols[model$spec$interaction]),
    data = model$frame$data, cov.keep = character(), nesting = NULL,
    nuisance = unname(symbols[categories])
  )
  weights <- grid@linfct
  colnames(weights) <- names(coef(model$plain))
  weights[, names(coef(model$fit$object)), drop = FALSE]
}

mmrm_estimates <- function(model, weights) {
  found <- do.call(rbind, lapply(seq_len(nrow(weights)), function(row) {
    as.data.frame(mmrm::df_1d(model$fit$object, unname(weights[row, ])))
  }))
  unit <- model$fit$unit
  cbind(wald_estimates(found$est * unit, found$se * unit, found$df), df = found$df)
}

mmrm_report <- function(model, weights, main) {
  group <- model$spec$interaction[1]
  visit <- model$spec$visit
  arms <- levels(model$rows[[group]])
  codes <- levels(model$rows[[visit]])
  cells <- expand.grid(arm = arms, visit = codes, stringsAsFactors = FALSE)
  control <- cells$arm == arms[1]
  contrasts <- weights[!control, ] - weights[rep(which(control), each = length(arms) - 1), ]
  means <- mmrm_estimates(model, weights)
  found <- mmrm_estimates(model, contrasts)
  digits <- difference_digits(found$low, found$high, summary_digits(model$response$y))
  of <- paste0(group, "=", cells$arm, "|", visit, "=", cells$visit)
  n <- fact(key("n", of), table(model$rows[c(group, visit)]), "count")
  fact(key("adjusted_mean_se", of), means$se)
  shown <- interval("adjusted_mean", means$coef, means$low, means$high, of = of, digits = digits)
  record <- function(measure, shown, at, ...) {
    add_interval(
      measure, shown, ...,
      exposure = group, outcome = model$spec$outcome, population = at_visit(visit, at),
      adjustment = model$covariates
    )
  }
  record("mean", shown, cells$visit, level = cells$arm, n = n, role = "secondary")
  compared <- cells[!control, ]
  is_main <- compared$visit == main
  of <- paste0(contrast_keys(arms), if (length(arms) > 2) "|", visit, "=", compared$visit)
  fact(key("df", of), found$df, "df")
  cited <- cite_arm_diffs(found, digits, of)
  if (length(arms) == 2) cite_arm_diffs(found[is_main, ], digits)
  record(
    "mean_diff", cited, compared$visit,
    p = cited$p, level = compared$arm, reference = arms[1], n = n_analysed(),
    role = ifelse(is_main, "main", "secondary")
  )
  blank <- rep("", length(codes))
  table <- rbind(
    cbind(capitalised(level_phrase(visit, codes)), blank, blank, blank, blank),
    cbind(
      group_labels(group, cells$arm), n, shown$cell,
      replace(rep(say("common.reference"), nrow(cells)), !control, cited$cell),
      replace(character(nrow(cells)), !control, cited$p)
    )
  )
  order <- order(match(c(codes, cells$visit), codes))
  describe <- model_words(
    model, "mmrm",
    outcome = noun_with_unit(model$spec$outcome), group = noun_of(group), visit = noun_of(visit)
  )
  note <- model_note(model, adjustment_note(model$covariates))
  header <- c(heading_of(visit), say("common.n"), say("mmrm.mean"), say("arms.difference"))
  add_table(
    describe("table"), c(header, say("common.p")), table[order, ],
    sentences(note, say("mmrm.table_note"), say("arms.unadjusted_pairs")), order > length(codes),
    "means", "main"
  )
  mmrm_tests(model, contrasts, digits, describe)
  points <- data.frame(
    at = match(cells$visit, codes), series = match(cells$arm, arms), y = means$coef,
    means[c("low", "high")]
  )
  add_means_figure(
    points, level_label(visit, codes), group_labels(group, arms), heading_of(visit),
    heading_of(model$spec$outcome), describe("table"), sentences(say("mmrm.figure_note"), note),
    "main"
  )
}

#' The differences averaged over the visits, and the type III tests of the arm and the interaction.
mmrm_tests <- function(model, contrasts, digits, describe) {
  pair <- model$spec$interaction
  arms <- levels(model$rows[[pair[1]]])
  arm <- rep_len(seq_along(arms[-1]), nrow(contrasts))
  average <- rowsum(contrasts, arm) / sum(arm == 1)
  changes <- (contrasts - contrasts[arm, ])[duplicated(arm), , drop = FALSE]
  tests <- do.call(rbind, lapply(list(average, changes), function(weights) {
    as.data.frame(mmrm::df_md(model$fit$object, unname(weights)))
  }))
  names <- c("group", "interaction")
  cite <- function(name, values, kind) fact(paste0(names, "_", name), values, kind)
  p <- cite("p", tests$p_val, "p")
  add_estimates(
    NULL,
    p = p, exposure = pair[1], outcome = model$spec$outcome, modifier = c(NA, pair[2]),
    hypothesis = c("association", "interaction"), adjustment = model$covariates, role = "secondary"
  )
  overall <- cite_arm_diffs(
    mmrm_estimates(model, average), digits, contrast_keys(arms), "average_diff", "average_p"
  )
  add_table(
    describe("tests"),
    c(say("mmrm.effect"), "F", say("mmrm.df1"), say("mmrm.df2"), say("common.p")),
    cbind(
      c(describe("effect_group"), describe("effect_interaction")),
      cite("F", tests$f_stat, "statistic"), cite("df1", tests$num_df, "df"),
      cite("df2", tests$denom_df, "df"), p
    ),
    say("mmrm.average", contrast = contrast_labels(pair[1], arms), difference = overall$phrase),
    name = "tests"
  )
}

mmrm_covariance <- function(model) {
  visit <- model$spec$visit
  codes <- levels(model$rows[[visit]])
  covariance <- model$fit$covariance
  seen <- crossprod(table(model$response$subject, model$rows[[visit]])) > 0
  lower <- lower.tri(covariance)
  cells <- matrix("", length(codes), length(codes))
  of <- outer(codes, codes, function(later, earlier) paste0(earlier, ", ", later))
  known <- lower & (seen | model$spec$correlation != "unstructured")
  cells[known] <- fact(key("correlation", of[known]), cov2cor(covariance)[known], "index")
  sds <- sqrt(diag(covariance))
  labels <- capitalised(level_phrase(visit, codes))
  add_table(
    say("mmrm.covariance_table"), c(heading_of(visit), say("mixed.sd_residual"), head(labels, -1)),
    cbind(
      labels, fact(key("sd_residual", codes), sds, digits = significant_digits(min(sds), 3)),
      cells[, -length(codes), drop = FALSE]
    ),
    name = "covariance"
  )
}
