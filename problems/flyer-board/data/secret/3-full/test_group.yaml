max_score: 50
output_validator_args: [case_sensitive]
