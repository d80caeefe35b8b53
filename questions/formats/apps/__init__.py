"""The exports of Moodle, Anki, Quizlet and Brightspace."""
