/** Scenarios of the official suite that no server like this one can pass, by reason. Each is a name or a prefix. */
export const NOT_APPLICABLE = {
  "They call the suite's own fixture tools, prompts or resources by name": [
    'tools-call-',
    'elicitation-',
    'input-required-result-',
    'json-schema-2020-12',
    'prompts-get-',
    'resources-read-',
    'resources-templates-read',
  ],
  'They test optional capabilities that the server does not declare': [
    'logging-set-level',
    'completion-complete',
    'resources-subscribe',
    'resources-unsubscribe',
  ],
  'No tool mirrors an argument into a header': ['http-custom-header-server-validation'],
};

/** Checks of `server-stateless`, a scenario that does apply, which call fixture tools. */
export const FIXTURE_CHECKS = [
  'sep-2575-server-rejects-undeclared-capability',
  'sep-2575-missing-capability-http-400',
  'sep-2575-http-server-no-independent-requests-on-stream',
  'sep-2575-server-no-log-without-loglevel',
];
