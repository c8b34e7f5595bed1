// Lists laid out as schools' systems export them. The children are made up.
import { describe, expect, it } from 'vitest';
import { range } from '../../../../src/core/numbers';
import { namesIn, read, rowOf, rowsIn } from './lists';

const isGuess = async (text) => (await read(text)).parts[0].columns.isGuess;

describe('headings that are known', () => {
  it.each([
    [
      "Nom élève;Nom d'usage élève;Prénom élève;INE;Niveau;Libellé classe;Identifiant classe\nLE ROY;;Anaïs;12AB;CE1;CE1 B;77",
      'Anaïs/LE ROY/CE1 B/12AB',
    ],
    ['Élèves;Né(e) le;Classe de rattachement\nLE ROY Anaïs;02/05/2019;CE1 B', 'Anaïs/LE ROY/CE1 B/'],
    ['ELENOM;NOM;PRENOM 1;PRENOM 2;Division;Nom du responsable\nx;ROY;Anaïs;Zoé;6B;Blanc', 'Anaïs/ROY/6B/'],
    ['Nom*;Prénom(s)*;Classe :\nRoy;Anaïs;CP', 'Anaïs/Roy/CP/'],
    ['name\tlongName\tforeName\tklasse.name\texternKey\nKranzIda\tKranz\tIda\t2c\t881', 'Ida/Kranz/2c/881'],
    ['Schueler_Nachname;SchuelerVorname;Klassenname;Name (Mutter)\nKranz;Ida;2c;Roth', 'Ida/Kranz/2c/'],
    ['Schüler*innen;Klasse\nKranz, Ida;2c', 'Ida/Kranz/2c/'],
    ['Name;Rufname;Klasse\nKranz;Ida;2c', 'Ida/Kranz/2c/'],
    ['Familienname;Vornamen;Rufname\nKranz;Ida Marie;Ida', 'Ida/Kranz//'],
    [
      'Alumno/a;Nº Id. Escolar;Curso;Unidad;Primer apellido;Segundo apellido;Nombre;Nombre Primer tutor\nGil Paz, Eva;904;3º de Primaria;3º A;Gil;Paz;Eva;Luis',
      'Eva/Gil Paz/3º A/904',
    ],
    ['Nombre completo,Nombre(s),Apellidos\nEva Gil Paz,Eva,Gil Paz', 'Eva/Gil Paz//'],
    [
      'Nº de chamada;Nome do(a) Aluno(a);RA;Nome da turma;Nome da mãe\n1;Ana Clara Lima Rocha;5501;2º B;Rita Lima',
      'Ana Clara/Lima Rocha/2º B/5501',
    ],
    ['N.º Processo;Nome;Apelido;Turma\n310;Rui;Matos;2B', 'Rui/Matos/2B/310'],
    ['ر.ت,رقم التلميذ,النسب,الإسم,القسم\n1,J1300,العلوي,سلمى,CE2', 'سلمى/العلوي/CE2/J1300'],
    ['اللقب,الاسم,الفوج التربوي\nبن علي,أمين,3أ', 'أمين/بن علي/3أ/'],
    ['اسم الطالب/ة,اسم ولي الأمر\nعبد الله سعد الحربي,سعد الحربي', 'عبد الله/سعد الحربي//'],
    ['Student Name اسم الطالب,Class / الصف\nOmar Saleh,3B', 'Omar/Saleh/3B/'],
    [
      'Legal Surname,Legal Forename,Preferred Forename,Year Group,Registration Form,Adm. No.\nHale,Benjamin,Ben,Year 3,3H,0042',
      'Ben/Hale/3H/0042',
    ],
    ['STKEY,SURNAME,FIRST_NAME,HOME_GROUP\nHAL01,Hale,Ben,03H', 'Ben/Hale/03H/HAL01'],
    [
      'student.studentNumber,student.lastName,student.firstName,student.homeroomTeacher\n701,Hale,Ben,Reed',
      'Ben/Hale//701',
    ],
    ['Class 3H,Teacher: Mrs Reed\nFirst,Last\nBen,Hale', 'Ben/Hale/3H/'],
    ['Full name（FULL_NAME）,Class（now）\nBen Hale,Fir', 'Ben/Hale/Fir/'],
    ['STUDENTSURNAME,STUDENTFIRSTNAME\nHale,Ben', 'Ben/Hale//'],
    ['Jina kamili (FULL_NAME),Darasa (ENROLLED_IN)\nBen Hale,Fir', 'Ben/Hale/Fir/'],
  ])('reads %j without asking', async (text, expected) => {
    expect([await rowsIn(text), await isGuess(text)]).toEqual([[expected], false]);
  });
});

describe('columns that are a guess', () => {
  it.each([
    ['Grado,Grupo,Nombre,Apellidos\n3,A,Eva,Gil\n4,A,Leo,Paz', 'Eva/Gil/3 A/', 'Leo/Paz/4 A/'],
    ['First,Last,Class,Section\nAl,Wu,IV,B', 'Al/Wu/IV B/'],
    ['First,Last,Teaching set\nAl,Wu,3B', 'Al/Wu/3B/'],
    ['Taufname;Sippe;Klasse\nIda;Kranz;2c\nOle;Roth;2c', 'Ida/Kranz/2c/', 'Ole/Roth/2c/'],
    ['NOMBRE COMPLETO\nGIL PAZ EVA', 'GIL/PAZ EVA//'],
    ['First,Last,First,Last\nAl,Wu,Jo,Wu', 'Al/Wu//', 'Jo/Wu//'],
    ['First,Last,,Given name,Surname\nAl,Wu,,Bo,Li', 'Al/Wu//', 'Bo/Li//'],
    ['Class,Name,Name\n3A,Al Wu,Bo Li', 'Al/Wu/3A/', 'Bo/Li/3A/'],
    ['Vorname;Sippe\nIda;Kranz', 'Ida///'],
    ['Élève;Classe\nRoy Anaïs;CP', 'Roy/Anaïs/CP/'],
    ['Etunimi;Sukunimi;Syntynyt\nAino;Koski;1.2.2019\nEino;Lahti;3.4.2019', 'Aino/Koski//', 'Eino/Lahti//'],
    ['LE ROY;Anaïs;CE1 B\nDA COSTA;Léo;CE1 B', 'Anaïs/LE ROY/CE1 B/', 'Léo/DA COSTA/CE1 B/'],
  ])('asks about %j', async (text, ...expected) => {
    expect([await rowsIn(text), await isGuess(text)]).toEqual([expected, true]);
  });
});

it.each([
  ['LE ROY Marie Anne', 'Marie Anne|LE ROY'],
  ['Marie Anne LE ROY', 'Marie Anne|LE ROY'],
  [
    "de LA TOUR Léo\nLéo d'ARC\nMcLEOD Ian\nWEIß Ida",
    'Léo|de LA TOUR',
    "Léo|d'ARC",
    'Ian|McLEOD',
    'Ida|WEIß',
  ],
  ['ROY Léo\nBA Awa\nDIOP ALI', 'Léo|ROY', 'Awa|BA', 'ALI|DIOP'],
  ['TJ Brown\nJ.P. Hale\nLeo King III\nANA GIL', 'TJ|Brown', 'J.P.|Hale', 'Leo|King III', 'ANA|GIL'],
])('takes capitals, but not initials, for the family name in %j', async (text, ...names) => {
  expect(await namesIn(text)).toEqual(names);
});

it.each([
  ['User type', 'LEARNER', 'CLASS_COACH', 'Librarian'],
  ['Profil', 'Élève', "Parent d'élève", 'ATSEM'],
  ['Rolle', 'Schüler/-in', 'Lehrkraft', 'Hausmeister'],
  ['Tipo de usuario', 'Alumno/a', 'Tutor', 'Conserje'],
  ['Função', 'Aluno(a)', 'Porteiro', 'Coordenadora'],
  ['الدور', 'طالبة', 'معلمة', 'مرشد'],
  ['Role', '', 'Student teacher', 'Admin'],
  ['Estado Matrícula', '', 'Trasladada', 'Anulada'],
  ['Situação do Aluno', 'Ativo', 'Transferido', 'BAIXA - TRANSFERÊNCIA'],
])('keeps only current students, by %s', async (heading, student, ...others) => {
  const rows = [...others.map((other) => `Jo;Reed;${other}`), `Al;Wu;${student}`];
  expect(await namesIn(`First;Last;${heading}\n${rows.join('\n')}`)).toEqual(['Al|Wu']);
});

it.each([
  ['windows-1253', 'Όνομα;Επώνυμο;Τμήμα', 'Νίκος/Παπαδάκης/Γ1/', 'Ελένη/Γεωργίου/Γ1/'],
  [
    'windows-1255',
    'שם פרטי;שם משפחה;כיתה',
    ...['מאיה/אברהם', 'הילה/שלום', 'שירה/ביטון', 'אורי/לוי', 'מיכל/ממן'].map((name) => `${name}/ג1/`),
  ],
  ['windows-1256', 'First name;Last name;Class', 'ليلى/حداد/3A/', 'محمد/الخطيب/3A/', 'عمر/الحربي/3A/'],
])('reads a list that was saved as %s', async (encoding, header, ...rows) => {
  const letters = new TextDecoder(encoding).decode(new Uint8Array(range(0, 255)));
  const text = [header, ...rows.map((row) => row.slice(0, -1).replaceAll('/', ';'))].join('\r\n');
  const { entries } = await read([...text].map((letter) => letters.indexOf(letter)));
  expect(entries.map(rowOf)).toEqual(rows);
});

describe('a school system’s export', () => {
  const withYears = async (text) =>
    (await read(text)).entries.map((entry) => `${rowOf(entry)}/${entry.schoolYear ?? ''}`);

  it.each([
    ['SIMS', 'Name,Year,Reg,Adno,UPN,Gender\n"HALE, Ben",Year  3,3H,004211,,M', 'Ben/HALE/3H/004211/2'],
    ['SIMS, by code', 'Surname Forename,Year taught in Code,Reg Group\nHale Ben,R,Oak', 'Ben/Hale/Oak//0'],
    [
      'Arbor',
      'Arbor Student ID,Student,Year Group(s) This Academic Year,Registration Form(s) This Academic Year,Guardian Names\n311,Ben Hale,Year 4,Oak,Jo Hale',
      'Ben/Hale/Oak/311/3',
    ],
    [
      'Bromcom',
      'Admission Number,Legal Last Name,Legal First Name,Preferred First Name,Year Group,Tutor Group,Tutor Name,House\n4211,Hale,Benjamin,Ben,5,5JR,Mrs Reed,Red',
      'Ben/Hale/5JR/4211/4',
    ],
    [
      'PowerSchool',
      'Student_Number\tLastFirst\tGrade_Level\tHome_Room\tEnroll_Status\tSchoolID\n7011\tHale, Ben Lou\t0\tReed\t0\t100',
      'Ben Lou/Hale/Reed/7011/0',
    ],
    [
      'Clever',
      'School_id,Student_id,Student_number,State_id,Last_name,Middle_name,First_name,Grade,Gender,Contact_name\n10,a1,7011,99,Hale,Lou,Ben,Kindergarten,M,Jo Hale',
      'Ben/Hale//7011/0',
    ],
    [
      'OneRoster',
      'sourcedId,status,enabledUser,orgSourcedIds,role,username,givenName,familyName,middleName,identifier,grades\nu11,active,true,o1,student,bh,Ben,Hale,,7011,04\nu12,active,true,o1,aide,jr,Jo,Reed,,,',
      'Ben/Hale//u11/4',
    ],
    [
      'Google Admin',
      'First Name [Required],Last Name [Required],Email Address [Required],Status [READ ONLY]\nBen,Hale,b@example.org,Active\nAl,Wu,a@example.org,Suspended',
      'Ben/Hale///',
    ],
    [
      'Infinite Campus',
      'student.lastName,student.firstName,student.grade,student.studentNumber\nHale,Ben,KG,7011',
      'Ben/Hale//7011/0',
    ],
    [
      'Compass',
      'Student Code,Preferred Name,Surname,Year Level,Form Group\nHAL0001,Ben,Hale,Year 3,3H',
      'Ben/Hale/3H/HAL0001/3',
    ],
    ['SEEMiS', 'Forename,Surname,Stage,Class\nBen,Hale,P4,P4/5', 'Ben/Hale/P4/5//2'],
    [
      'SEEMiS with a register class',
      'SCN,Forename,Surname,Stage,Register Class\n190012345,Ben,Hale,P7,P7B',
      'Ben/Hale/P7B/190012345/5',
    ],
    [
      'ONDE',
      'Nom élève;Prénom élève;Cycle;Niveau;Libellé classe\nROY;Léo;CYCLE II;CE1;CP-CE1',
      'Léo/ROY/CP-CE1//2',
    ],
    [
      'Pronote',
      'Élèves;Classe de rattachement\nROY Léo;CM1 B\nBA Awa;CE1-CE2',
      'Léo/ROY/CM1 B//4',
      'Awa/BA/CE1-CE2//',
    ],
    [
      'SchILD',
      'Nachname|Vorname|Geburtsdatum|Status|Jahrgang|Klasse|Schuljahr\nKranz|Ida|01.02.2019|2|02|Igel|2026',
      'Ida/Kranz/Igel//2',
    ],
    ['WebUntis', 'name\tlongName\tforeName\tklasse.name\nKranzIda\tKranz\tIda\t2c', 'Ida/Kranz/2c//2'],
    [
      'Séneca',
      'Alumno/a,Estado Matrícula,Nº Id. Escolar,Curso,Unidad\n"Gil Paz, Eva",,904,3º de Educ. Prima.,Linces\n"Sol Mar, Leo",,905,1º de E.S.O.,1º A',
      'Eva/Gil Paz/Linces/904/3',
      'Leo/Sol Mar/1º A/905/',
    ],
    ['SED', 'Nome do Aluno;RA;Série;Turma\nRui Lima Rocha;5501;4º ANO;4A', 'Rui/Lima Rocha/4A/5501/4'],
    ['ParnasSys', 'Roepnaam;Voorvoegsel;Achternaam;Groep\nJan;van den;Berg;5a', 'Jan/van den Berg/5a//2'],
    [
      'Noor',
      'وزارة التعليم,,,\nالجوال,الفصل,رقم الصف,اسم الطالب,رقم الطالب\n0500,1,0330,سعد فهد الحربي,1101\n0501,1,0430,عمر علي النجار,1102',
      'سعد/فهد الحربي/1 0330/1101/3',
      'عمر/علي النجار/1 0430/1102/4',
    ],
    ['an Arabic register', 'اسم الطالب,الصف,الشعبة\nليلى حداد,الثاني,أ', 'ليلى/حداد/الثاني أ//2'],
    ['two halves of a class', 'First,Last,Year,Class\nAl,Wu,3,B', 'Al/Wu/3 B//2'],
    [
      'a calendar year',
      'First,Last,Year,Class\nAl,Wu,2026,3B\nBo,Li,2025/26,Room 4',
      'Al/Wu/3B//',
      'Bo/Li/Room 4//',
    ],
    ['a class’s heading', 'Year 4\nAl Wu\nYear 3/4\nBo Li', 'Al/Wu/Year 4//3', 'Bo/Li/Year 3/4//'],
  ])('is read from %s, with each child’s school year', async (_, text, ...rows) => {
    expect(await withYears(text)).toEqual(rows);
  });
});

it('finds the alphabet of names that stand among English headings and mail addresses', async () => {
  const letters = new TextDecoder('windows-1255').decode(new Uint8Array(range(0, 255)));
  const names = ['מאיה|אברהם', 'הילה|שלום', 'שירה|ביטון', 'אורי|לוי', 'מיכל|ממן'];
  const rows = names.map((name, place) => `${name}|student|child${place}@school.example`);
  const text = ['First name|Last name|Role|Email address', ...rows].join('\n').replaceAll('|', ',');
  expect(await namesIn([...text].map((letter) => letters.indexOf(letter)))).toEqual(names);
});
