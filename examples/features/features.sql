-- Each user's week up to $ds. Only those seven partitions are read.
with week as (
  select * from events where ds between $ds::date - 6 and $ds::date
),
activity as (
  select
    user_id,
    count(*) as visits,
    count(*) filter (kind = 'purchase') as purchases,
    sum(cents) as cents_spent,
    count(distinct host(url)) as sites,
    arg_max(deviceClass(user_agent), event_time) as last_device,
    max(event_time) as last_seen
  from week
  group by user_id
),
tag_counts as (
  select user_id, tag, count(*) as n
  from (select user_id, unnest(cleanTags(tags)) as tag from week)
  group by user_id, tag
),
interests as (
  select user_id, list(tag order by n desc, tag)[:3] as top_tags from tag_counts group by user_id
)
select * from activity left join interests using (user_id) order by user_id
