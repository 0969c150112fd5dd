-- The benchmark's table. Every value is a hash of the row's id and a seed, so the
-- file is the same on every run. ROWS stands for the number of rows.
WITH draws AS (
    SELECT id, (hash(id, 1) >> 1)::BIGINT AS p, (hash(hash(id), 2) >> 1)::BIGINT AS q,
        (hash(hash(id + 1), 3) >> 1)::BIGINT AS r, (hash(hash(id + 2), 4) >> 1)::BIGINT AS s,
        ['Anna', 'bob', 'CARLOS', 'Dmitri', 'elena', 'Farid', 'GRACE', 'Hiro'] AS firsts,
        ['Smith', 'garcia', 'MUELLER', 'Rossi', 'tanaka', 'Kowalski', 'NGUYEN', 'Okafor'] AS lasts,
        ['Émile', 'øyvind', 'Żaneta', 'дмитрий', '陽菜', 'José', 'anna', 'Björn', 'Çelik', 'maría', 'Łukasz', 'Ελένη', 'Nguyễn', 'kim', 'Ólafur', 'sam'] AS names,
        ['Sports', ' news', 'TECH ', '', 'travel', ' Food ', 'music', 'Home Garden', ' ', 'books', 'GAMES', ' Outdoor', 'kids', 'Sale ', 'new', 'Électro'] AS labels,
        ['The', 'Quick', 'guide', 'to', 'Wireless', 'Headphones,', '2024', '(Updated)', 'best', 'Café', 'deals!', 'for', 'RUNNING', 'shoes', '&', 'Kitchen:'] AS words
    FROM range(ROWS) AS ids(id)
)
SELECT
    id,
    p % greatest(ROWS // 20, 1) AS user_id,
    (q % 1000)::INT AS a, (r % 1000)::INT AS b, (s % 1000)::INT AS c,
    p // 7 % 1600000 / 1e4 - 80 AS lat1, q // 7 % 3600000 / 1e4 - 180 AS lon1,
    r // 7 % 1600000 / 1e4 - 80 AS lat2, s // 7 % 3600000 / 1e4 - 180 AS lon2,
    ['', '', ' ', '  '][1 + p // 11 % 4] || firsts[1 + q // 11 % 8] || '.' || lasts[1 + r // 11 % 8] || s // 11 % 100000
        || '@' || ['example.com', 'Example.ORG', 'mail.example.net', 'EXAMPLE.com'][1 + p // 13 % 4] || ['', '', ' '][1 + q // 13 % 3] AS email,
    ['https://', 'https://www.', 'http://', 'https://shop.'][1 + r // 13 % 4] || 'site' || s // 13 % 5000 || '.example'
        || ['/', '/products/', ':8080/cart/', '/blog/2024/'][1 + p // 17 % 4] || q // 17 % 1000000
        || ['', '?ref=home', '?campaign=spring' || r // 17 % 100, '?campaign=sale' || r // 17 % 100 || '&page=2'][1 + s // 17 % 4] AS url,
    labels[1 + p // 19 % 16] || ',' || labels[1 + q // 19 % 16] || ',' || labels[1 + r // 19 % 16] || ',' || labels[1 + s // 19 % 16] || ', t' || p // 23 % 1000 AS tags,
    -- One name in twenty is NULL, and most are not ASCII.
    CASE WHEN q // 23 % 20 > 0 THEN names[1 + r // 23 % 16] || ' ' || names[1 + s // 23 % 16] || ' ' || names[1 + p // 29 % 16] || '-' || names[1 + q // 29 % 16] END AS name,
    CASE WHEN r // 29 % 10 > 0 THEN '+' || 1 + s // 29 % 90 || ' (' || 200 + p // 31 % 800 || ') 555-' || 1000 + q // 31 % 9000 END AS phone,
    words[1 + r // 31 % 16] || ' ' || words[1 + s // 31 % 16] || ' ' || words[1 + p // 37 % 16] || ' ' || words[1 + q // 37 % 16] || ' #' || r // 37 % 1000 AS title,
    strftime(DATE '1950-01-01' + (s // 37 % 27000)::INT, '%d/%m/%Y') AS day,
    to_timestamp(1600000000 + p // 41 % 150000000) AS ts,
    ['US', 'DE', 'FR', 'JP', 'BR', 'IN'][1 + q // 41 % 6] AS country,
    [r // 41 % 100, s // 41 % 100, p // 43 % 100, q // 43 % 100, r // 43 % 100, s // 43 % 100, p // 47 % 100, q // 47 % 100][:r // 47 % 9]::INT[] AS scores,
    MAP {'lang': ['en', 'de', 'ja'][1 + s // 47 % 3], ['device', 'device', 'device', 'agent'][1 + p // 53 % 4]: ['phone', 'tablet', 'desktop'][1 + q // 53 % 3] || r // 53 % 50, 'plan': ['free', 'paid'][1 + s // 53 % 2]} AS attrs,
    (p // 59 % 10000000)::VARCHAR AS clean_number,
    -- Half of these cannot be parsed.
    p // 59 % 10000000 || ['', 'x'][1 + q // 59 % 2] AS dirty_number
FROM draws
