//! What a contest file says of its tasks, under the names that LemonLime gives it.

use serde::Deserialize;

pub const MAX_TASKS: usize = 1000;

#[derive(Deserialize)]
pub struct Contest {
    #[serde(deserialize_with = "limited_tasks")]
    pub tasks: Vec<Task>,
}

/// `{}` is a task too, and would take a hundred times its size in memory.
fn limited_tasks<'de, D: serde::Deserializer<'de>>(list: D) -> Result<Vec<Task>, D::Error> {
    struct Tasks;
    impl<'de> serde::de::Visitor<'de> for Tasks {
        type Value = Vec<Task>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            write!(f, "a list of at most {MAX_TASKS} tasks")
        }

        fn visit_seq<A: serde::de::SeqAccess<'de>>(
            self,
            mut items: A,
        ) -> Result<Vec<Task>, A::Error> {
            let tasks = std::iter::from_fn(|| items.next_element().transpose());
            let tasks: Vec<_> = tasks.take(MAX_TASKS + 1).collect::<Result<_, _>>()?;
            match tasks.len() > MAX_TASKS {
                true => Err(serde::de::Error::invalid_length(tasks.len(), &self)),
                false => Ok(tasks),
            }
        }
    }
    list.deserialize_seq(Tasks)
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Task {
    pub problem_title: String,
    pub source_file_name: String,
    pub input_file_name: String,
    pub output_file_name: String,
    pub standard_input_check: bool,
    pub standard_output_check: bool,
    pub task_type: i64,
    pub sub_folder_check: bool,
    pub comparison_mode: Option<i64>,
    pub diff_arguments: String,
    pub real_precision: Option<i32>,
    pub special_judge: String,
    pub interactor: String,
    pub interactor_name: String,
    pub grader: String,
    pub answer_file_extension: String,
    pub test_cases: Vec<Subtask>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Subtask {
    pub full_score: f64,
    pub time_limit: f64,
    pub memory_limit: f64,
    pub input_files: Vec<String>,
    pub output_files: Vec<String>,
}
