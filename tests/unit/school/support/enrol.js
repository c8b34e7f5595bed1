/** Puts a teacher's class on the server. With no `classId`, its students have no class. */
export async function enrol({ db }, teacher, { classId = '', className = classId, students }) {
  if (classId) {
    await db.insertInto('class').values({ id: classId, name: className }).execute();
    await db.insertInto('classTeacher').values({ classId, teacherId: teacher.id }).execute();
  }
  const rows = students.map(({ id, name, familyName = '', avatar = 0, archived, joinedTo }) => ({
    id,
    leaderId: joinedTo ?? id,
    classId,
    teacherId: teacher.id,
    name,
    familyName,
    avatar,
    archived: archived ? 1 : 0,
  }));
  await db.insertInto('student').values(rows).execute();
}
