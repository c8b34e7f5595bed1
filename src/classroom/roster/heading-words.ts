// What schools' systems call the columns of a class list. Each heading is written without its spaces and marks, and
// without the words in `STUDENT_WORDS` and `FILLER_WORDS`: "Nom d'usage de l'élève" is `nomusage`.

/** Where a file has several headings with one meaning, the earliest here wins. */
export const HEADINGS = {
  given: `firstname first givenname given forename fname namefirst christianname primernombre nombrepila prenom
    prenom1 premierprenom vorname vornamen voornaam primeironome nomeproprio prenome الاسمالاول الاسمالشخصي όνομα שםפרטי`,
  preferred: `preferredname preferredfirstname preferredforename preferredgivenname prefname preferred nickname knownas
    goesby roepnaam chosenname nombrepreferido nombresocial apodo prenomusage prenomusuel rufname nomesocial nomepreferido
    الاسمالمفضل`,
  family: `lastname last familyname family surname lname namelast apellido primerapellido apellidopaterno apellido1
    appaterno paterno cognom primercognom cognom1 nomfamille nomnaissance nompatronymique nachname familienname longname
    langname achternaam cognome sobrenome lastinitial lastnameinitial surnameinitial zuname ultimonome apelido
    preferredsurname preferredlastname preferredfamilyname اسمالعائلة العائلة الاسمالاخير الاسمالعائلي اللقب النسب
    επώνυμο שםמשפחה`,
  secondFamily: 'segundoapellido apellidomaterno apellido2 apmaterno materno segoncognom cognom2',
  /** The "van den" of a Dutch family name. */
  prefix: 'voorvoegsel tussenvoegsel',
  /** The whole name, or whichever part has no column of its own. */
  name: 'name nombre nom nome naam nomusage nomusuel الاسم اسم שם',
  full: `fullname nombrecompleto nombreapellido firstlast firstlastname firstnamelastname forenamesurname namesurname
    displayname nomcomplet prenomnom vollstandigername vornamenachname vornamename vornachname anzeigename nomecompleto
    nomesobrenome الاسمالكامل الاسمالثلاثي الاسمالرباعي الاسمواللقب الاسموالنسب שםמלא`,
  reversed: `lastfirst lastfirstname lastnamefirstname lastfirstmiddle lastfirstmi surnameforename surnamefirstname
    sortablename apellidosnombre apellidonombre cognomsnom nomprenom namevorname nachnamevorname familiennamevorname
    اللقبوالاسم النسبوالاسم ονοματεπώνυμο`,
  className: `class classname homeroom homeroomname homegroup rollclass rollgroup section sectionname reggroup
    registerclass registrationclass regclass registrationgroup registrationform registrationformyear regform reg tutorgroup formgroup form classroom enrolledin learnerenrollment
    classe libelleclasse nomclasse classerattachement division libelledivision codedivision div codeclasse codestructure
    klasse klassename klassenname klassenbezeichnung stammklasse aktuelleklasse schulklasse unidad clase grupo
    nombregrupo grupoclase seccion paralelo letracurso aula salon turma nometurma group groupname groupe lerngruppe
    gruppe groep grup room curso الشعبة الفصل اسمالفصل الفوجالتربوي الفوج القسم الصف رقمالصف τμήμα τάξη כיתה`,
  year: `grade gradelevel year yeargroup yeargroupyear yearlevel ncyear yeartaughtincode ncyearactual stage grado descgrado nivel niveau jahrgang jahrgangsstufe stufe
    klassenstufe serie ano anoserie المستوى`,
  schoolId: `sisuserid sisid studentnumber studentno studentnum idnumber localid permid upn scn admissionnumber
    admissionno admno adno sourcedid stkey matricula nmatricula numeromatricula matricule nia nie nidescolar idescolar
    ine identifiant studentnummer studentnr externkey interneidnummer ra nprocesso numeroprocesso studentcode
    studentcodigo رقمstudent الرقمالمدرسي رقمالتسجيل id userid identifier`,
  /** Whether a row is a current student. It is read, and never kept. */
  standing: `role userrole rolename usertype accounttype membertype persontype type profile rol tipo tipousuario perfil
    profil typeutilisateur fonction rolle benutzerrolle typ benutzertyp funktion papel funcao cargo الدور الصفة
    نوعالمستخدم status enableduser enrollmentstatus enrolmentstatus enrollstatus active estado estatus estadomatricula
    situacion statut situacao situacaomatricula الحالة حالة حالةالقيد`,
};

export const STUDENT_WORDS = `student pupil learner child children alumno alumna alumnado estudiante eleve enfant
  etudiant apprenant schuler schueler schulerin schulerinnen schuelerin kind kindes lernende lernender aluno aluna estudante
  educando discente الطالب الطالبة الطلاب الطالبات طالب طالبة التلميذ التلميذة التلاميذ تلميذ تلميذة المتعلم μαθητή התלמיד`;

/** Articles, the endings in "Alumno/a" and "Schüler*innen", systems' names, and words that leave a heading's meaning as it is. */
export const FILLER_WORDS = `of the and s stu legal current official de del la el y a as o d l du et e des der und in
  innen do da dos ة arbor sims bromcom this academic today`;
