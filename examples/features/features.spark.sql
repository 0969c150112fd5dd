-- features.sql in Spark's dialect.
with week as (
  select * from events where ds between date_sub(cast(:ds as date), 6) and cast(:ds as date)
),
activity as (
  select
    user_id,
    count(*) as visits,
    count_if(kind = 'purchase') as purchases,
    sum(cents) as cents_spent,
    count(distinct host(url)) as sites,
    max_by(deviceClass(user_agent), event_time) as last_device,
    max(event_time) as last_seen
  from week
  group by user_id
),
tag_counts as (
  select user_id, tag, count(*) as n
  from (select user_id, explode(cleanTags(tags)) as tag from week)
  group by user_id, tag
),
interests as (
  select user_id, slice(transform(array_sort(collect_list(struct(-n, tag))), t -> t.tag), 1, 3) as top_tags
  from tag_counts
  group by user_id
)
select * from activity left join interests using (user_id)
