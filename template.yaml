AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Stepstat, a statistics assistant for clinical researchers

# None may be NoEcho: `sam deploy --guided` asks for such a one until it gets a value.
Parameters:
  OidcIssuer:
    Type: String
    Default: ""
    AllowedPattern: '(https://[\w.:-]+(/[\w./-]*)?)?'
    ConstraintDescription: must be an https:// address
    Description: The hospital's OpenID Connect issuer, as in its tokens. Empty makes a Cognito user pool.
  OidcClientId:
    Type: String
    Default: ""
    AllowedPattern: '[^\s"\\]*'
    Description: The ID of a public client at that issuer.
  OidcAudience:
    Type: String
    Default: ""
    AllowedPattern: '[^\s"\\]*'
    Description: The `aud` that an access token must have. Empty checks its client ID instead.
  OidcScope:
    Type: String
    Default: openid offline_access
    AllowedPattern: '[^"\\]+'
    Description: The scopes to ask that issuer for. They must yield a JWT access token and a refresh token.
  MethodologistClaim:
    Type: String
    Default: cognito:groups
    MinLength: 1
    Description: The access token's claim that lists a user's groups or roles.
  MethodologistGroup:
    Type: String
    Default: methodologists
    MinLength: 1
    Description: Its members may edit the model's prompts, which every user shares.
  WorkbenchDomain:
    Type: String
    Default: ""
    AllowedPattern: "[a-z0-9.-]*"
    Description: The workbench's own host name. Empty uses CloudFront's.
  WorkbenchCertificate:
    Type: String
    Default: ""
    Description: The ARN of an ACM certificate for that name, in us-east-1.
  RetentionDays:
    Type: Number
    Default: 0
    MinValue: 0
    Description: Days from a session's start until it is deleted, with all its data. 0 keeps it.
  LogRetentionDays:
    Type: Number
    Default: 365
    AllowedValues: [7, 14, 30, 90, 180, 365, 731, 1827, 2192, 2557, 3653]
    Description: How long logs are kept.
  AlarmEmail:
    Type: String
    Default: ""
    Description: Who is told of an alarm. Empty leaves the topic without a subscriber.
  RequestsPerSecond:
    Type: Number
    Default: 100
    MinValue: 10
    Description: What each API takes from all users together, with bursts of 200. More gets a 429.
  RConcurrency:
    Type: Number
    Default: 0
    MinValue: 0
    Description: How many R steps may run at once. The Lambda quota must be twice it, plus 100. 0 sets no limit.
  TenantIsolation:
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
    Description: False only in a region whose Lambda lacks tenant isolation. Written R is then refused.
  ReviewCode:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Whether the user must approve each piece of model-written R before it runs.
  LlmProvider:
    Type: String
    Default: other
    AllowedPattern: deepseek|qwen|openai|anthropic|gemini|ollama|other
    ConstraintDescription: must be deepseek, qwen, openai, anthropic, gemini, ollama or other
    Description: Whose preset shapes each request. The Llm parameters after the model override it.
  LlmBaseUrl:
    Type: String
    Default: ""
    AllowedPattern: '(https?://[^\s/@?#]+(/[^\s?#]*)?)?'
    ConstraintDescription: must be an http:// or https:// address, with no password or query
    Description: An OpenAI-compatible endpoint. Without it and a model, Stepstat runs on rules. Its key goes in the secret ModelKey.
  LlmModel:
    Type: String
    Default: ""
    AllowedPattern: ".{0,200}"
    ConstraintDescription: must be one line of at most 200 characters
    Description: The model's name at that endpoint.
  LlmDeadline:
    Type: String
    Default: ""
    AllowedPattern: '([1-9][0-9]{0,2}(\.[0-9]+)?)?'
    ConstraintDescription: must be a number of seconds, from 1 to 999
    Description: Seconds for a short call, retries included. A long reply gets more in proportion.
  LlmExtraBody:
    Type: String
    Default: "{}"
    AllowedPattern: '\{[\s\S]*\}'
    ConstraintDescription: must be a JSON object
    Description: Fields to add to each request, as a JSON object.
  LlmOmit:
    Type: String
    Default: ""
    AllowedPattern: "((temperature|response_format|stream_options)(, ?|$))*"
    ConstraintDescription: must name temperature, response_format or stream_options, with commas between
    Description: Fields to leave out of each request.
  LlmTokenLimit:
    Type: String
    Default: ""
    AllowedPattern: (max_tokens|max_completion_tokens)?
    ConstraintDescription: must be max_tokens or max_completion_tokens
    Description: What the provider calls the limit on a reply's length.
  LlmTokenRoom:
    Type: String
    Default: ""
    AllowedPattern: ([1-9][0-9]{0,5})?
    ConstraintDescription: must be a whole number of tokens, from 1 to 999999
    Description: The least limit that a call is given, since thinking counts against it.

Rules:
  IssuerHasClient:
    RuleCondition: !Not [!Equals [!Ref OidcIssuer, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref OidcClientId, ""]]
        AssertDescription: OidcIssuer needs OidcClientId.
  DomainHasCertificate:
    RuleCondition: !Not [!Equals [!Ref WorkbenchDomain, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref WorkbenchCertificate, ""]]
        AssertDescription: WorkbenchDomain needs WorkbenchCertificate.

Conditions:
  UsesCognito: !Equals [!Ref OidcIssuer, ""]
  HasDomain: !Not [!Equals [!Ref WorkbenchDomain, ""]]
  IsolatesTenants: !Equals [!Ref TenantIsolation, "true"]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  # A new account's quota is too low to reserve any, and Lambda takes 0 to mean "never run".
  LimitsR: !Not [!Equals [!Ref RConcurrency, "0"]]

Globals:
  Function:
    Timeout: 29
    MemorySize: 1024
    Tracing: Active
    LoggingConfig:
      LogGroup: !Ref WatchLogs
    Environment:
      Variables:
        STEPSTAT_STACK: !Ref AWS::StackName
        # `sam local invoke` sets only what is declared. `stepstat sam-env` gives these a value.
        STEPSTAT_EMULATOR: ""
        STEPSTAT_TRANSFER_ENDPOINT: ""
        STEPSTAT_TABLE: !Ref Table
        STEPSTAT_BUCKET: !Ref Bucket
        STEPSTAT_REVIEW_CODE: !Ref ReviewCode
        # Only a function with ModelPolicy can read the secret.
        STEPSTAT_LLM_SECRET: !Ref ModelKey
        STEPSTAT_LLM_PROVIDER: !Ref LlmProvider
        STEPSTAT_LLM_BASE_URL: !Ref LlmBaseUrl
        STEPSTAT_LLM_MODEL: !Ref LlmModel
        STEPSTAT_LLM_DEADLINE: !Ref LlmDeadline
        STEPSTAT_LLM_EXTRA_BODY: !Ref LlmExtraBody
        STEPSTAT_LLM_OMIT: !Ref LlmOmit
        STEPSTAT_LLM_TOKEN_LIMIT: !Ref LlmTokenLimit
        STEPSTAT_LLM_TOKEN_ROOM: !Ref LlmTokenRoom
        STEPSTAT_SOCKET_CALLBACK: !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live

# The local stack leaves out each resource named Boundary*, Cognito*, Hosting* or Watch*.
Resources:
  # State

  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      # The backup. No function may read or remove a version, and each lasts as long as the
      # table's recovery points do.
      VersioningConfiguration: {Status: Enabled}
      LifecycleConfiguration:
        Rules:
          - Status: Enabled
            NoncurrentVersionExpiration: {NoncurrentDays: 35}
            ExpiredObjectDeleteMarker: true
            AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}
      OwnershipControls:
        Rules: [{ObjectOwnership: BucketOwnerEnforced}]
      CorsConfiguration:
        CorsRules:
          # Naming the distribution would make a cycle. A request still needs a presigned link.
          - AllowedOrigins: [!If [HasDomain, !Sub "https://${WorkbenchDomain}", "https://*.cloudfront.net"]]
            AllowedMethods: [GET, POST]
            AllowedHeaders: ["*"]
            MaxAge: 3600

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      SSESpecification: {SSEEnabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true, RecoveryPeriodInDays: 35}
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}

  SessionsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Change a session, and tell its listeners
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:GetItem
            Resource: !GetAtt Table.Arn
          - Effect: Allow
            Action: [dynamodb:DeleteItem, dynamodb:PutItem]
            Resource: !GetAtt Table.Arn
            # Only UNFINISHED is deleted from, but IAM may judge all of a transaction's keys together.
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": [UNFINISHED, "OWNER#*", "SESSION#*"]}
          # An event too large for a frame.
          - Effect: Allow
            Action: s3:PutObject
            Resource: !Sub ${Bucket.Arn}/sessions/*/events/*
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource:
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/POST/@connections/*
              - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/DELETE/@connections/*

  ResultsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read profiles, plans, code and results, but no file of rows
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: s3:GetObject
            Resource:
              - !Sub ${Bucket.Arn}/sessions/*/data/*/profile.json
              - !Sub ${Bucket.Arn}/sessions/*/data/*/study.json
              - !Sub ${Bucket.Arn}/sessions/*/plans/*
              - !Sub ${Bucket.Arn}/sessions/*/runs/*/conclusion.json
              - !Sub ${Bucket.Arn}/sessions/*/runs/*/draft-*.R
              - !Sub ${Bucket.Arn}/sessions/*/runs/*/error.json
              - !Sub ${Bucket.Arn}/sessions/*/runs/*/result.json
          # Without it, S3 answers "denied" and not "absent" for a missing key.
          - Effect: Allow
            Action: s3:ListBucket
            Resource: !GetAtt Bucket.Arn

  StepsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Use a run's data and files, and lend them to the R function
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: s3:GetObject
            Resource:
              - !Sub ${Bucket.Arn}/sessions/*/prepared/*
              - !Sub ${Bucket.Arn}/sessions/*/runs/*
          - Effect: Allow
            Action: s3:PutObject
            Resource: !Sub ${Bucket.Arn}/sessions/*/runs/*

  ErasePolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Remove a session's items and objects
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchWriteItem, dynamodb:DeleteItem, dynamodb:PutItem]
            Resource: !GetAtt Table.Arn
            # Not the audit trail, nor the prompts.
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["OWNER#*", "SESSION#*", LEFTOVERS, UNFINISHED]}
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !GetAtt Table.Arn
          - Effect: Allow
            Action: s3:DeleteObject
            Resource: !Sub ${Bucket.Arn}/sessions/*
          - Effect: Allow
            Action: s3:ListBucket
            Resource: !GetAtt Bucket.Arn

  AuditPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Add an audit entry, but never replace one
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: s3:PutObject
            Resource: !Sub ${Bucket.Arn}/audit/*
            Condition:
              "Null": {"s3:if-none-match": "false"}

  # It has no value here, so that no deployment overwrites the administrator's.
  ModelKey:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: The key of the language model's endpoint

  # A function that calls the model also needs SessionsPolicy, and a timeout of 900.
  ModelPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read the language model's key and prompts, and keep what is sent to it
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: secretsmanager:GetSecretValue
            Resource: !Ref ModelKey
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !GetAtt Table.Arn
          # The first call after a release stores the release's prompt.
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !GetAtt Table.Arn
            Condition:
              ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["PROMPT#*"]}
          - Effect: Allow
            Action: s3:PutObject
            Resource: !Sub ${Bucket.Arn}/sessions/*/model-calls/*

  # Sign-in

  # Functions read it by name. A variable would make a cycle: the Cognito client names the
  # workbench's address, which leads to the API and so to its functions.
  SignInSettings:
    Type: AWS::SSM::Parameter
    Properties:
      Name: !Sub /stepstat/${AWS::StackName}/sign-in
      Type: String
      Value: !Sub
        - '{"issuer": "${Issuer}", "client_id": "${ClientId}", "scope": "${Scope}", "audience": "${Audience}"}'
        - Issuer: !If [UsesCognito, !GetAtt CognitoPool.ProviderURL, !Ref OidcIssuer]
          ClientId: !If [UsesCognito, !Ref CognitoClient, !Ref OidcClientId]
          # Cognito refuses the scope `offline_access`, and its access tokens have no `aud`.
          Scope: !If [UsesCognito, openid, !Ref OidcScope]
          Audience: !If [UsesCognito, "", !Ref OidcAudience]

  SignInPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read which issuer the stack trusts
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: ssm:GetParameter
            Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/stepstat/${AWS::StackName}/sign-in

  # Kept with the data, whose owners are its users' IDs.
  CognitoPool:
    Type: AWS::Cognito::UserPool
    Condition: UsesCognito
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      AdminCreateUserConfig: {AllowAdminCreateUserOnly: true}
      UsernameAttributes: [email]
      UsernameConfiguration: {CaseSensitive: false}
      AutoVerifiedAttributes: [email]
      AccountRecoverySetting:
        RecoveryMechanisms: [{Name: verified_email, Priority: 1}]
      MfaConfiguration: "ON"
      EnabledMfas: [SOFTWARE_TOKEN_MFA]
      Policies:
        PasswordPolicy: {MinimumLength: 12, TemporaryPasswordValidityDays: 7}

  CognitoDomain:
    Type: AWS::Cognito::UserPoolDomain
    Condition: UsesCognito
    Properties:
      UserPoolId: !Ref CognitoPool
      # It must be unique in the region, and in lower case.
      Domain: !Join ["-", [stepstat, !Select [2, !Split [/, !Ref AWS::StackId]]]]

  CognitoClient:
    Type: AWS::Cognito::UserPoolClient
    Condition: UsesCognito
    Properties:
      UserPoolId: !Ref CognitoPool
      GenerateSecret: false
      SupportedIdentityProviders: [COGNITO]
      AllowedOAuthFlowsUserPoolClient: true
      AllowedOAuthFlows: [code]
      AllowedOAuthScopes: [openid]
      ExplicitAuthFlows: [ALLOW_USER_SRP_AUTH, ALLOW_REFRESH_TOKEN_AUTH]
      PreventUserExistenceErrors: ENABLED
      EnableTokenRevocation: true
      AccessTokenValidity: 15
      IdTokenValidity: 15
      RefreshTokenValidity: 7
      TokenValidityUnits: {AccessToken: minutes, IdToken: minutes, RefreshToken: days}
      CallbackURLs:
        - !If [HasDomain, !Sub "https://${WorkbenchDomain}/", !Sub "https://${HostingDistribution.DomainName}/"]
        # For `stepstat login`. Cognito matches the port too.
        - http://localhost:8766/
      LogoutURLs:
        - !If [HasDomain, !Sub "https://${WorkbenchDomain}/", !Sub "https://${HostingDistribution.DomainName}/"]

  CognitoMethodologists:
    Type: AWS::Cognito::UserPoolGroup
    Condition: UsesCognito
    Properties:
      UserPoolId: !Ref CognitoPool
      GroupName: !Ref MethodologistGroup
      Description: May edit the model's prompts

  # Functions

  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata:
      BuildMethod: python3.13
    Properties:
      ContentUri: layers/core
      CompatibleRuntimes: [python3.13]

  AuthorizerFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/authorizer
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Environment:
        Variables:
          STEPSTAT_SIGN_IN_PARAMETER: !Sub /stepstat/${AWS::StackName}/sign-in
          STEPSTAT_METHODOLOGIST_CLAIM: !Ref MethodologistClaim
          STEPSTAT_METHODOLOGIST_GROUP: !Ref MethodologistGroup
      Policies: [!Ref SignInPolicy]

  ApiFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/api
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Environment:
        Variables:
          STEPSTAT_SIGN_IN_PARAMETER: !Sub /stepstat/${AWS::StackName}/sign-in
          STEPSTAT_SOCKET_URL: !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
          STEPSTAT_ARCHIVE_FUNCTION: !Ref ArchiveFunction
          STEPSTAT_DATA_FUNCTION: !Ref DataFunction
          STEPSTAT_REPORTER_FUNCTION: !Ref ReporterFunction
          STEPSTAT_ROUTER_FUNCTION: !Ref RouterFunction
          STEPSTAT_STATE_MACHINE: !Ref RunMachine
      Policies:
        - !Ref SignInPolicy
        - !Ref SessionsPolicy
        - !Ref ResultsPolicy
        - !Ref ErasePolicy
        - !Ref AuditPolicy
        - Statement:
            - Effect: Allow
              Action: dynamodb:PutItem
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["PROMPT#*"]}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub ${Bucket.Arn}/audit/*
                - !Sub ${Bucket.Arn}/sessions/*/events/*
                - !Sub ${Bucket.Arn}/sessions/*/manuscripts/*
                - !Sub ${Bucket.Arn}/sessions/*/model-calls/*
                - !Sub ${Bucket.Arn}/sessions/*/runs/*
                - !Sub ${Bucket.Arn}/sessions/*/transfers/*
                - !Sub ${Bucket.Arn}/sessions/*/replies/*
            - Effect: Allow
              Action: s3:PutObject
              Resource:
                - !Sub ${Bucket.Arn}/sessions/*/plans/*
                - !Sub ${Bucket.Arn}/sessions/*/replies/*
                - !Sub ${Bucket.Arn}/sessions/*/runs/*/draft-*.R
                - !Sub ${Bucket.Arn}/sessions/*/transfers/*
                - !Sub ${Bucket.Arn}/sessions/*/uploads/*
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource:
                - !GetAtt ArchiveFunction.Arn
                - !GetAtt DataFunction.Arn
                - !GetAtt ReporterFunction.Arn
                - !GetAtt RouterFunction.Arn
            - Effect: Allow
              Action: states:StartExecution
              Resource: !Ref RunMachine
            # IAM has no resource type for it. The task's token is what limits it.
            - Effect: Allow
              Action: states:SendTaskSuccess
              Resource: "*"
            - Effect: Allow
              Action: states:StopExecution
              Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${RunMachine.Name}:*
      Events:
        SignIn:
          Type: Api
          Properties: {RestApiId: !Ref RestApi, Path: /sign-in, Method: get, Auth: {Authorizer: NONE}}
        Get:
          Type: Api
          Properties: {RestApiId: !Ref RestApi, Path: "/{proxy+}", Method: get}
        Post:
          Type: Api
          Properties: {RestApiId: !Ref RestApi, Path: "/{proxy+}", Method: post}
        Put:
          Type: Api
          Properties: {RestApiId: !Ref RestApi, Path: "/{proxy+}", Method: put}
        Delete:
          Type: Api
          Properties: {RestApiId: !Ref RestApi, Path: "/{proxy+}", Method: delete}

  ArchiveFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/archive
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Timeout: 900
      MemorySize: 3008
      EphemeralStorage: {Size: 2048}
      EventInvokeConfig:
        DestinationConfig:
          OnFailure: {Type: SQS, Destination: !GetAtt WatchFailedCalls.Arn}
      Policies:
        - !Ref SessionsPolicy
        - !Ref ErasePolicy
        - !Ref AuditPolicy
        - Statement:
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject]
              Resource: !Sub ${Bucket.Arn}/sessions/*

  SocketFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/socket
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike: {"dynamodb:LeadingKeys": ["OWNER#*", "SESSION#*"]}
            - Effect: Allow
              Action: execute-api:ManageConnections
              Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/live/*/@connections/*

  RouterFunction:
    Type: AWS::Serverless::Function
    Properties:
      # The reporter calls it by name, since a reference would close a circle through the machine.
      FunctionName: !Sub ${AWS::StackName}-RouterFunction
      CodeUri: functions/router
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Timeout: 900
      EventInvokeConfig:
        DestinationConfig:
          OnFailure: {Type: SQS, Destination: !GetAtt WatchFailedCalls.Arn}
      Environment:
        Variables:
          STEPSTAT_DATA_FUNCTION: !Ref DataFunction
          STEPSTAT_REPORTER_FUNCTION: !Ref ReporterFunction
          STEPSTAT_STATE_MACHINE: !Ref RunMachine
      Policies:
        - !Ref SessionsPolicy
        - !Ref ResultsPolicy
        - !Ref ModelPolicy
        - Statement:
            - Effect: Allow
              Action: s3:PutObject
              Resource:
                - !Sub ${Bucket.Arn}/sessions/*/plans/*
                - !Sub ${Bucket.Arn}/sessions/*/runs/*/draft-1.R
            # The model is told the reviewer's concerns.
            - Effect: Allow
              Action: s3:GetObject
              Resource: !Sub ${Bucket.Arn}/sessions/*/manuscripts/*/build.json
            # For a queued analysis.
            - Effect: Allow
              Action: states:StartExecution
              Resource: !Ref RunMachine
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource: [!GetAtt DataFunction.Arn, !GetAtt ReporterFunction.Arn]

  SequencerFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/sequencer
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Policies:
        - !Ref SessionsPolicy
        - !Ref ResultsPolicy
        - !Ref StepsPolicy
        - Statement:
            # IAM has no resource type for it. The task's token is what limits it.
            - Effect: Allow
              Action: states:SendTaskSuccess
              Resource: "*"

  SweeperFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/sweeper
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Timeout: 900
      Environment:
        Variables:
          STEPSTAT_DATA_FUNCTION: !Ref DataFunction
          STEPSTAT_REPORTER_FUNCTION: !Ref ReporterFunction
          STEPSTAT_ROUTER_FUNCTION: !Ref RouterFunction
          STEPSTAT_STATE_MACHINE: !Ref RunMachine
      Policies:
        - !Ref SessionsPolicy
        - !Ref ErasePolicy
        - !Ref AuditPolicy
        - Statement:
            - Effect: Allow
              Action: dynamodb:Scan
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource: [!GetAtt DataFunction.Arn, !GetAtt ReporterFunction.Arn, !GetAtt RouterFunction.Arn]
            - Effect: Allow
              Action: states:StartExecution
              Resource: !Ref RunMachine
            # IAM has no resource type for it. The task's token is what limits it.
            - Effect: Allow
              Action: states:SendTaskSuccess
              Resource: "*"
            - Effect: Allow
              Action: [states:DescribeExecution, states:StopExecution]
              Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${RunMachine.Name}:*
      Events:
        EachMinute:
          Type: Schedule
          Properties: {Schedule: rate(1 minute)}
        Retention:
          Type: Schedule
          Properties:
            Schedule: rate(1 day)
            Input: !Sub '{"retention_days": ${RetentionDays}}'

  CoderFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/coder
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Timeout: 900
      Policies:
        - !Ref SessionsPolicy
        - !Ref ResultsPolicy
        - !Ref ModelPolicy
        - Statement:
            - Effect: Allow
              Action: s3:PutObject
              Resource: !Sub ${Bucket.Arn}/sessions/*/runs/*/draft-*.R

  FixerFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/fixer
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Timeout: 900
      Environment:
        Variables:
          STEPSTAT_DISPATCHER_FUNCTION: !Ref DispatcherFunction
      Policies:
        - !Ref SessionsPolicy
        - !Ref ResultsPolicy
        - !Ref ModelPolicy
        - Statement:
            - Effect: Allow
              Action: s3:PutObject
              Resource: !Sub ${Bucket.Arn}/sessions/*/runs/*/draft-*.R
            # R's own parser compares a repair with the draft before it.
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject]
              Resource: !Sub ${Bucket.Arn}/sessions/*/runs/*/parses/*
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource: !GetAtt DispatcherFunction.Arn

  ReporterFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/reporter
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Timeout: 900
      MemorySize: 2048
      EventInvokeConfig:
        DestinationConfig:
          OnFailure: {Type: SQS, Destination: !GetAtt WatchFailedCalls.Arn}
      Environment:
        Variables:
          STEPSTAT_DATA_FUNCTION: !Ref DataFunction
          STEPSTAT_DISPATCHER_FUNCTION: !Ref DispatcherFunction
          STEPSTAT_ROUTER_FUNCTION: !Sub ${AWS::StackName}-RouterFunction
      Policies:
        - !Ref SessionsPolicy
        - !Ref ResultsPolicy
        - !Ref StepsPolicy
        - !Ref ModelPolicy
        - Statement:
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject]
              Resource:
                - !Sub ${Bucket.Arn}/sessions/*/figures/*
                - !Sub ${Bucket.Arn}/sessions/*/manuscripts/*
            # What it lent R to draw from.
            - Effect: Allow
              Action: s3:DeleteObject
              Resource: !Sub ${Bucket.Arn}/sessions/*/runs/*/report/jobs/*
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource:
                - !GetAtt DataFunction.Arn
                - !GetAtt DispatcherFunction.Arn
                - !Sub arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:${AWS::StackName}-RouterFunction

  # Step Functions cannot name a tenant. Nothing else may call the R function.
  DispatcherFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/dispatcher
      Handler: handler.handler
      Runtime: python3.13
      Layers: [!Ref CoreLayer]
      Timeout: 740
      MemorySize: 512
      # Each call of R holds one of these, so this limits both.
      ReservedConcurrentExecutions: !If [LimitsR, !Ref RConcurrency, !Ref AWS::NoValue]
      Environment:
        Variables:
          STEPSTAT_R_FUNCTION: !Ref RFunction
      Policies:
        - !Ref SessionsPolicy
        - Statement:
            - Effect: Allow
              Action: [lambda:GetFunctionConfiguration, lambda:InvokeFunction]
              Resource: !GetAtt RFunction.Arn
            - Effect: Allow
              Action: s3:GetObject
              Resource: !Sub ${Bucket.Arn}/sessions/*/runs/*/progress
            - Effect: Allow
              Action: s3:PutObject
              Resource: !Sub ${Bucket.Arn}/sessions/*/runs/*/stop

  DataFunction:
    Type: AWS::Serverless::Function
    Metadata:
      DockerContext: .
      Dockerfile: functions/data/Dockerfile
    Properties:
      PackageType: Image
      ImageConfig:
        Command: [handler.handler]
      Timeout: 300
      MemorySize: 3008
      EventInvokeConfig:
        DestinationConfig:
          OnFailure: {Type: SQS, Destination: !GetAtt WatchFailedCalls.Arn}
      Policies:
        - !Ref SessionsPolicy
        - Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub ${Bucket.Arn}/sessions/*/data/*
                - !Sub ${Bucket.Arn}/sessions/*/uploads/*
            - Effect: Allow
              Action: s3:PutObject
              Resource:
                - !Sub ${Bucket.Arn}/sessions/*/data/*
                - !Sub ${Bucket.Arn}/sessions/*/prepared/*
                - !Sub ${Bucket.Arn}/sessions/*/transfers/*/cohort.*
                - !Sub ${Bucket.Arn}/sessions/*/transfers/*/queries.xlsx
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !GetAtt Bucket.Arn
      Events:
        # Lambda sets aside an image that is long idle, and then refuses its next calls.
        StayActive:
          Type: Schedule
          Properties: {Schedule: rate(1 day), Input: '{"action": "stay_active"}'}

  # It may touch no data: each attempt brings its own presigned links.
  RFunction:
    Type: AWS::Serverless::Function
    Metadata:
      DockerContext: r_container
      Dockerfile: Dockerfile
    Properties:
      PackageType: Image
      ImageConfig:
        Command: [stepstat_r.handler.handler]
      Timeout: 720
      MemorySize: 3008
      EphemeralStorage: {Size: 2048}
      # Changing this replaces the function, so the function must never have a fixed name.
      TenancyConfig: !If [IsolatesTenants, {TenantIsolationMode: PER_TENANT}, !Ref AWS::NoValue]
      Tracing: Disabled
      VpcConfig:
        SubnetIds: [!Ref BoundarySubnetA, !Ref BoundarySubnetB]
        SecurityGroupIds: [!Ref BoundarySecurityGroup]
      Policies:
        # Lambda needs the role's network rights to join the VPC. The function's code does not.
        - Statement:
            - Effect: Deny
              Action: ec2:*
              Resource: "*"
              Condition:
                "Null": {"lambda:SourceFunctionArn": "false"}
            # Written code could put rows in a log, which outlives the session.
            - Effect: Deny
              Action: ["logs:*", "xray:*"]
              Resource: "*"

  # The R function's boundary

  BoundaryVpc:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: 10.0.0.0/23
      EnableDnsSupport: true

  BoundarySubnetA:
    Type: AWS::EC2::Subnet
    Properties:
      VpcId: !Ref BoundaryVpc
      CidrBlock: 10.0.0.0/24
      AvailabilityZone: !Select [0, !GetAZs ""]

  BoundarySubnetB:
    Type: AWS::EC2::Subnet
    Properties:
      VpcId: !Ref BoundaryVpc
      CidrBlock: 10.0.1.0/24
      AvailabilityZone: !Select [1, !GetAZs ""]

  # Its only route out of the VPC is the one that the S3 endpoint adds.
  BoundaryRoutes:
    Type: AWS::EC2::RouteTable
    Properties:
      VpcId: !Ref BoundaryVpc

  BoundaryRoutesA:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {RouteTableId: !Ref BoundaryRoutes, SubnetId: !Ref BoundarySubnetA}

  BoundaryRoutesB:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {RouteTableId: !Ref BoundaryRoutes, SubnetId: !Ref BoundarySubnetB}

  BoundarySecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      VpcId: !Ref BoundaryVpc
      GroupDescription: Nothing in, and HTTPS out to where the routes lead
      SecurityGroupEgress:
        - {IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0}

  BoundaryEndpoint:
    Type: AWS::EC2::VPCEndpoint
    Properties:
      VpcId: !Ref BoundaryVpc
      VpcEndpointType: Gateway
      ServiceName: !Sub com.amazonaws.${AWS::Region}.s3
      RouteTableIds: [!Ref BoundaryRoutes]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: "*"
            Action: s3:GetObject
            Resource:
              - !Sub ${Bucket.Arn}/sessions/*/prepared/*
              - !Sub ${Bucket.Arn}/sessions/*/runs/*
          - Effect: Allow
            Principal: "*"
            Action: s3:PutObject
            Resource: !Sub ${Bucket.Arn}/sessions/*/runs/*
          # Without it, S3 would answer "denied" and not "absent" for a lost workspace.
          - Effect: Allow
            Principal: "*"
            Action: s3:ListBucket
            Resource: !GetAtt Bucket.Arn

  # The API function signs the links that users get. Any other link is an attempt's.
  BoundaryBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: [s3:GetObject, s3:PutObject]
            Resource:
              - !Sub ${Bucket.Arn}/sessions/*/prepared/*
              - !Sub ${Bucket.Arn}/sessions/*/runs/*
            Condition:
              StringEquals: {"s3:authType": [REST-QUERY-STRING, POST]}
              StringNotEquals: {"aws:SourceVpce": !Ref BoundaryEndpoint}
              ArnNotEquals: {"aws:PrincipalArn": !GetAtt ApiFunctionRole.Arn}
          # These hold an administrator too, until this policy is changed.
          - Effect: Deny
            Principal: "*"
            Action: s3:PutObject
            Resource: !Sub ${Bucket.Arn}/audit/*
            Condition:
              "Null": {"s3:if-none-match": "true"}
          - Effect: Deny
            Principal: "*"
            Action: s3:DeleteObject
            Resource: !Sub ${Bucket.Arn}/audit/*
          # The lifecycle rule is not subject to it.
          - Effect: Deny
            Principal: "*"
            Action: s3:DeleteObjectVersion
            Resource: !Sub ${Bucket.Arn}/*
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition:
              Bool: {"aws:SecureTransport": "false"}

  BoundaryBucketNames:
    Type: AWS::Route53Resolver::FirewallDomainList
    Properties:
      Domains: [!GetAtt Bucket.RegionalDomainName, !GetAtt Bucket.DomainName]

  BoundaryAllNames:
    Type: AWS::Route53Resolver::FirewallDomainList
    Properties:
      Domains: ["*"]

  # A query for a name can carry data out, even with no route.
  BoundaryDnsRules:
    Type: AWS::Route53Resolver::FirewallRuleGroup
    Properties:
      FirewallRules:
        - Priority: 1
          Action: ALLOW
          FirewallDomainListId: !Ref BoundaryBucketNames
          # The bucket's name is an alias of other names of S3.
          FirewallDomainRedirectionAction: TRUST_REDIRECTION_DOMAIN
        - Priority: 2
          Action: BLOCK
          BlockResponse: NXDOMAIN
          FirewallDomainListId: !Ref BoundaryAllNames

  BoundaryDnsFirewall:
    Type: AWS::Route53Resolver::FirewallRuleGroupAssociation
    Properties:
      VpcId: !Ref BoundaryVpc
      FirewallRuleGroupId: !Ref BoundaryDnsRules
      Priority: 101

  # The run

  RunMachine:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-run
      Type: STANDARD
      Tracing: {Enabled: true}
      DefinitionUri: statemachine/run.asl.yaml
      DefinitionSubstitutions:
        SequencerArn: !GetAtt SequencerFunction.Arn
        CoderArn: !GetAtt CoderFunction.Arn
        FixerArn: !GetAtt FixerFunction.Arn
        DispatcherArn: !GetAtt DispatcherFunction.Arn
        ReporterArn: !GetAtt ReporterFunction.Arn
      Policies:
        - Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource:
                - !GetAtt SequencerFunction.Arn
                - !GetAtt CoderFunction.Arn
                - !GetAtt FixerFunction.Arn
                - !GetAtt DispatcherFunction.Arn
                - !GetAtt ReporterFunction.Arn

  # APIs

  RestApi:
    Type: AWS::Serverless::Api
    Properties:
      Name: !Sub ${AWS::StackName}-rest
      StageName: api
      TracingEnabled: true
      MethodSettings:
        - ResourcePath: /*
          HttpMethod: "*"
          ThrottlingRateLimit: !Ref RequestsPerSecond
          ThrottlingBurstLimit: 200
      OpenApiVersion: 3.0.1
      EndpointConfiguration: {Type: REGIONAL}
      Auth:
        DefaultAuthorizer: Token
        Authorizers:
          Token:
            FunctionArn: !GetAtt AuthorizerFunction.Arn

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-socket
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action

  SocketAuthorizer:
    Type: AWS::ApiGatewayV2::Authorizer
    Properties:
      ApiId: !Ref SocketApi
      Name: Token
      AuthorizerType: REQUEST
      IdentitySource: [route.request.querystring.token]
      AuthorizerUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${AuthorizerFunction.Arn}/invocations

  SocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref SocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${SocketFunction.Arn}/invocations

  SocketConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $connect
      AuthorizationType: CUSTOM
      AuthorizerId: !Ref SocketAuthorizer
      Target: !Sub integrations/${SocketIntegration}

  SocketMessageRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $default
      Target: !Sub integrations/${SocketIntegration}

  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: [SocketConnectRoute, SocketMessageRoute]
    Properties:
      ApiId: !Ref SocketApi
      StageName: live
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: 200

  SocketPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref SocketFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*

  SocketAuthorizerPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref AuthorizerFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/authorizers/*

  # The workbench. docs/deployment.md says how its files get into the bucket.

  HostingBucket:
    Type: AWS::S3::Bucket
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  HostingBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref HostingBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: cloudfront.amazonaws.com}
            Action: s3:GetObject
            Resource: !Sub ${HostingBucket.Arn}/*
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${HostingDistribution}
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt HostingBucket.Arn, !Sub "${HostingBucket.Arn}/*"]
            Condition:
              Bool: {"aws:SecureTransport": "false"}

  HostingAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  HostingHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        CustomHeadersConfig:
          Items: [{Header: Cache-Control, Value: no-store, Override: true}]
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: !Sub
              - >-
                default-src 'self'; style-src 'self' 'unsafe-inline';
                img-src 'self' data: blob: https://${Bucket.RegionalDomainName} https://${Bucket.DomainName};
                connect-src 'self' https://${Bucket.RegionalDomainName} https://${Bucket.DomainName}
                wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix} https://${SignInHosts};
                frame-ancestors 'none'; base-uri 'none'
              - SignInHosts: !If
                  - UsesCognito
                  - !Sub ${CognitoPool.ProviderName}/ https://${CognitoDomain}.auth.${AWS::Region}.amazoncognito.com
                  - !Select [2, !Split [/, !Sub "${OidcIssuer}//"]]
          ContentTypeOptions: {Override: true}
          ReferrerPolicy: {ReferrerPolicy: same-origin, Override: true}
          StrictTransportSecurity: {AccessControlMaxAgeSec: 31536000, Override: true}

  HostingDistribution:
    Type: AWS::CloudFront::Distribution
    Metadata:
      # The certificate's empty default is never used: see DomainHasCertificate.
      cfn-lint: {config: {ignore_checks: [W1030]}}
    Properties:
      DistributionConfig:
        Enabled: true
        HttpVersion: http2
        DefaultRootObject: index.html
        Aliases: !If [HasDomain, [!Ref WorkbenchDomain], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - HasDomain
          - AcmCertificateArn: !Ref WorkbenchCertificate
            SslSupportMethod: sni-only
            MinimumProtocolVersion: TLSv1.2_2021
          - CloudFrontDefaultCertificate: true
        Origins:
          - Id: files
            DomainName: !GetAtt HostingBucket.RegionalDomainName
            OriginAccessControlId: !GetAtt HostingAccess.Id
            S3OriginConfig: {OriginAccessIdentity: ""}
          # The stage is named `api`, so a path needs no rewriting.
          - Id: api
            DomainName: !Sub ${RestApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
        DefaultCacheBehavior:
          TargetOriginId: files
          ViewerProtocolPolicy: redirect-to-https
          CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
          ResponseHeadersPolicyId: !Ref HostingHeaders
        CacheBehaviors:
          - PathPattern: /api/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref HostingHeaders
          # Their names change with their content.
          - PathPattern: /assets/*
            TargetOriginId: files
            ViewerProtocolPolicy: https-only
            Compress: true
            CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized
            ResponseHeadersPolicyId: 67f7725c-6f97-4210-82d7-5512b31e9d03 # SecurityHeadersPolicy

  # Logs and alarms

  WatchLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  # Uploads, turns and builds that failed all three tries.
  WatchFailedCalls:
    Type: AWS::SQS::Queue
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600

  # Not encrypted: an alarm holds no data, and cannot publish under the AWS managed key.
  WatchTopic:
    Type: AWS::SNS::Topic
    Properties:
      Subscription: !If [HasAlarmEmail, [{Protocol: email, Endpoint: !Ref AlarmEmail}], !Ref AWS::NoValue]

  WatchFaults:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref WatchLogs
      FilterPattern: '{ $.message = "fault" }'
      MetricTransformations:
        - {MetricNamespace: !Sub "Stepstat/${AWS::StackName}", MetricName: Faults, MetricValue: "1"}

  WatchRefusals:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref WatchLogs
      FilterPattern: '{ $.refused = "*" }'
      MetricTransformations:
        - {MetricNamespace: !Sub "Stepstat/${AWS::StackName}", MetricName: TokensRefused, MetricValue: "1"}

  WatchFaultsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A function met an unexpected error. Search the log for "fault".
      Namespace: !Sub Stepstat/${AWS::StackName}
      MetricName: Faults
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref WatchTopic]

  WatchRunsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A run ended through a fault of the stack.
      Namespace: !Sub Stepstat/${AWS::StackName}
      MetricName: RunsFaulted
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref WatchTopic]

  WatchRefusalsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Many tokens were refused.
      Namespace: !Sub Stepstat/${AWS::StackName}
      MetricName: TokensRefused
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 50
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref WatchTopic]

  WatchApiAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The REST API answered with server errors.
      Namespace: AWS/ApiGateway
      MetricName: 5XXError
      Dimensions: [{Name: ApiName, Value: !Sub "${AWS::StackName}-rest"}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref WatchTopic]

  WatchFailedCallsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An upload, a turn or a build failed every try. Its event is in the queue.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt WatchFailedCalls.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref WatchTopic]

Outputs:
  Workbench:
    Description: The address to give users
    Value: !If [HasDomain, !Sub "https://${WorkbenchDomain}/", !Sub "https://${HostingDistribution.DomainName}/"]
  Endpoint:
    Description: The REST API, for `stepstat --endpoint`
    Value: !Sub https://${RestApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/api
  DataBucket:
    Description: The sessions' files, and the audit trail
    Value: !Ref Bucket
  DataTable:
    Description: The sessions' records
    Value: !Ref Table
  ModelKeySecret:
    Description: Where the language model's key goes
    Value: !Ref ModelKey
  WorkbenchBucket:
    Description: Where web/dist goes
    Value: !Ref HostingBucket
  Distribution:
    Description: What WorkbenchDomain's DNS record must point at
    Value: !GetAtt HostingDistribution.DomainName
  UserPool:
    Condition: UsesCognito
    Description: Where users are added
    Value: !Ref CognitoPool
  LogGroup:
    Description: Every function's log
    Value: !Ref WatchLogs
  FailedCalls:
    Description: The queue of asynchronous calls that failed
    Value: !Ref WatchFailedCalls
