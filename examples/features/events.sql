with drawn as (
  select
    timestamptz '2024-06-01 00:00:00+00' + to_seconds(i * 14 * 86400 // $events::bigint) as event_time,
    -- Squaring makes a few users much busier than the rest.
    floor(pow((hash(i) % 1000003) / 1000003, 2) * $users::bigint)::bigint + 1 as user_id,
    (hash(i + 0.5) >> 1)::bigint as dice
  from range($events::bigint) as t(i)
)
select
  user_id,
  event_time,
  case when dice % 50 = 0 then 'purchase' when dice % 50 < 6 then 'cart' else 'view' end as kind,
  case when dice % 50 = 0 then 499 + dice // 50 % 12000 end as cents,
  ['https://www.example.com', 'https://Shop.example.com', 'https://m.example.org', 'http://WWW.example.net']
    [1 + (user_id + (dice % 7 = 0)::int) % 4] || '/item/' || dice % 5000 as url,
  ['Mozilla/5.0 (iPhone) Mobile Safari', 'Mozilla/5.0 (X11; Linux) Firefox', 'Mozilla/5.0 (iPad) Safari']
    [1 + (user_id + (dice % 11 = 0)::int) % 3] as user_agent,
  ['Shoes, SALE', 'books', ' Garden,tools ', 'toys,,Sale', 'Coffee', 'audio, Books', null]
    [1 + (user_id + dice // 7 % 3) % 7] as tags,
  event_time::date as ds
from drawn
