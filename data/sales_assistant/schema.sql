CREATE TABLE leads (id INTEGER PRIMARY KEY, company TEXT, industry TEXT, score REAL);
CREATE TABLE deals (
    id INTEGER PRIMARY KEY,
    lead_id INTEGER REFERENCES leads,
    stage TEXT CHECK (stage IN ('open', 'won', 'lost')),
    amount_usd INTEGER
);
CREATE TABLE tasks (lead_id INTEGER REFERENCES leads, stage TEXT, directive TEXT);
