"""Word lists. They only matter where capitals do not: in lower case, and at a sentence's start."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.split(",")]


MONTHS = _phrases(
    "january, february, march, april, may, june, july, august, september, october, november, "
    "december"
)

# Skills that are everyday words too, and count only with a capital.
ALSO_PLAIN_WORDS = _words("""
    go c r rust swift ruby dart spark react angular express flask rails spring excel sketch chef
    puppet helm vault hive beam storm shell bash unity oracle snowflake airflow tableau looker
    node lean agile elixir scheme assembly notion slack jest bootstrap electron flutter celery
    polish solidity apache lambda amazon apple meta stripe
""")

SKILLS = ALSO_PLAIN_WORDS | _words("""
    python java javascript typescript golang kotlin scala php perl haskell erlang clojure ocaml
    lua julia matlab fortran cobol zig groovy powershell sql nosql graphql html css sass vba
    c++ c# f# .net dotnet django fastapi laravel symfony vue svelte nextjs nodejs jquery redux
    webpack tailwind android ios xcode postgres postgresql mysql mariadb sqlite mongodb redis
    cassandra dynamodb elasticsearch opensearch neo4j clickhouse duckdb bigquery redshift
    databricks hadoop kafka rabbitmq flink dbt dagster trino pyspark pandas numpy scipy sklearn
    scikit pytorch tensorflow keras jax xgboost opencv cuda mlflow langchain nlp llm mlops devops
    aws azure gcp kubernetes k8s docker terraform pulumi ansible jenkins gitlab github git linux
    unix nginx openshift istio prometheus grafana datadog splunk grpc microservices blockchain
    selenium cypress pytest junit figma photoshop illustrator autocad solidworks salesforce
    hubspot sap jira quickbooks powerpoint scrum kanban seo cryptography cybersecurity
    pmp cissp cpa cfa mba phd doctorate gdpr hipaa
    english spanish french german italian portuguese dutch russian mandarin chinese japanese
    korean arabic hindi
    google microsoft netflix facebook ibm nvidia openai uber airbnb spotify tesla deloitte mckinsey
    harvard stanford mit oxford cambridge yale princeton berkeley
""")

SKILL_PHRASES = _phrases("""
    machine learning, deep learning, reinforcement learning, computer vision, data science,
    natural language processing, artificial intelligence, distributed systems, penetration testing,
    project management, product management, people management, financial modeling,
    financial modelling, six sigma, power bi, embedded systems, quantum computing
""")

SYNONYMS = [
    _phrases(spellings)
    for spellings in (
        "postgres, postgresql",
        "kubernetes, k8s",
        "javascript, js",
        "typescript, ts",
        "golang, go",
        "mongodb, mongo",
        "aws, amazon web services",
        "gcp, google cloud, google cloud platform",
        "ml, machine learning",
        "ai, artificial intelligence",
        "nlp, natural language processing",
        "ci, continuous integration",
        "qa, quality assurance",
        "bsc, b.sc, bs, b.s, bachelor of science",
        "msc, m.sc, m.s, master of science",
        "phd, ph.d, doctorate",
        "q1, first quarter",
        "q2, second quarter",
        "q3, third quarter",
        "q4, fourth quarter",
        "sr, senior",
        "jr, junior",
        "uk, united kingdom",
        "usa, u.s, u.s.a, united states",
    )
]

# Headings, stand-ins for a name, and small words: with a capital they still claim nothing.
NEUTRAL = frozenset(
    {*MONTHS, *(month[:3] for month in MONTHS)}
    | _words("""
    summary profile professional experience work employment history skills skill technical core key
    competencies education languages projects achievements highlights overview objective about
    career background qualifications relevant selected additional tools technologies stack role
    responsibilities expertise strengths contact details references curriculum vitae cv resume
    candidate applicant company employer client confidential redacted anonymous anonymised
    anonymized withheld name email phone location present current previous dear hi hello regards
    sincerely best thanks subject team hiring sept usd eur gbp year years
    i a an the and or of in at on for to with by from as it he she they we you his her their our
    this that there here what who let however additionally therefore also finally overall no yes
    e.g i.e etc
    """)
)

JOB_WORDS = _words("""
    senior junior lead staff principal chief head engineer developer manager analyst scientist
    designer architect consultant director officer nurse teacher accountant software data product
    sales marketing support service customer inc ltd corp llc gmbh
""")
