// What to do about a problem, in English and in French. Each names a control of the app, never a flag or a key.

export const HINTS = {
  source: [
    "Under Edit, open its Source and mend the line shown.",
    "Dans Modifier, ouvrez sa Source et corrigez la ligne indiquée.",
  ],
  quote: [
    "Under Edit, open its Source and put this text between quotes.",
    "Dans Modifier, ouvrez sa Source et mettez ce texte entre guillemets.",
  ],
  rewrite: ["Use its pencil to rewrite it.", "Touchez son crayon pour réécrire le texte."],
  rerollWhole: [
    "Reroll what it is a part of, or roll anew.",
    "Relancez l’ensemble dont elle fait partie, ou faites un nouveau tirage.",
  ],
  entries: [
    "Under Edit, open the table and use Add an entry.",
    "Dans Modifier, ouvrez la table et touchez « Ajouter une entrée ».",
  ],
  entry: [
    "Under Edit, open the table and mend this entry.",
    "Dans Modifier, ouvrez la table et corrigez cette entrée.",
  ],
  ranges: [
    "Under Edit, change the ranges, or use Fit to a die.",
    "Dans Modifier, changez les plages, ou touchez « Ajuster à un dé ».",
  ],
  range: ["Type a number or a range, such as 4 or 1-6.", "Tapez un nombre ou une plage, comme 4 ou 1-6."],
  weight: ["Type a whole number, 0 or more.", "Tapez un nombre entier, 0 ou plus."],
  rolledBy: [
    "Under Edit, choose Ranges or Weights in Rolled by.",
    "Dans Modifier, choisissez Plages ou Poids sous « Tirage ».",
  ],
  keepOne: [
    "Under Edit, choose Keep the ranges or Keep the weights.",
    "Dans Modifier, choisissez « Garder les plages » ou « Garder les poids ».",
  ],
  original: [
    "Under Edit, open the table and choose which version to keep.",
    "Dans Modifier, ouvrez la table et choisissez la version à garder.",
  ],
  links: [
    "Under Edit, open Links and tick the table that you mean.",
    "Dans Modifier, ouvrez « Liens » et cochez la table voulue.",
  ],
  rename: [
    "Under Edit, use Rename on one of them.",
    "Dans Modifier, utilisez « Renommer » sur l’une des deux.",
  ],
  name: ["Use letters, digits, _ and - only.", "N’utilisez que des lettres, des chiffres, _ et -."],
  otherName: ["Type another name.", "Tapez un autre nom."],
  library: ["Choose it in the Library.", "Choisissez-la dans la Bibliothèque."],
  files: [
    "The warning sign at the top of the page lists what is wrong in your files.",
    "Le triangle en haut de la page liste ce qui ne va pas dans vos fichiers.",
  ],
  dice: ["Type dice such as 2d6, d100 or 4d6kh3.", "Tapez des dés comme 2d6, d100 ou 4d6kh3."],
  realDice: [
    "Type a total that the dice can give, or empty the box for real dice.",
    "Tapez un total que les dés peuvent donner, ou videz la case des vrais dés.",
  ],
  options: ["Empty the boxes under Options.", "Videz les cases sous « Options »."],
  shuffle: ["Shuffle that deck, or draw fewer cards.", "Mélangez ce paquet, ou tirez moins de cartes."],
  fewer: ["Under Options, lower How many.", "Sous « Options », baissez « Combien »."],
  repeats: [
    "Under Options, lower How many or untick No repeats.",
    "Sous « Options », baissez « Combien » ou décochez « Sans doublon ».",
  ],
  state: [
    "Choose another value above the Roll button.",
    "Choisissez une autre valeur au-dessus du bouton Tirer.",
  ],
  parameter: [
    "Fill it in above, or give it a value in the generator.",
    "Remplissez-la ci-dessus, ou donnez-lui une valeur dans le générateur.",
  ],
  unlock: ["Use Unlock all, then roll again.", "Touchez « Tout déverrouiller », puis tirez de nouveau."],
  field: ["Choose another Field.", "Choisissez un autre champ."],
  estimate: ["Choose one Field, or estimate the odds.", "Choisissez un seul champ, ou estimez les chances."],
  smaller: [
    "Ask for less, or split it into smaller parts.",
    "Demandez-en moins, ou divisez-le en parties plus petites.",
  ],
  chaos: ["The Chaos factor runs from 1 to 9.", "Le facteur de chaos va de 1 à 9."],
  type: ["Type a few words.", "Tapez quelques mots."],
  shorten: ["Shorten it, or split it.", "Raccourcissez-le, ou divisez-le."],
  scene: [
    "Type a title under Next scene, then Start.",
    "Tapez un titre sous « Scène suivante », puis touchez Ouvrir.",
  ],
  lists: ["Remove some under Lists.", "Retirez-en sous « Listes »."],
  changed: [
    "It may have been changed on another device. Look at it again, then retry.",
    "Un autre appareil l’a peut-être modifié. Regardez de nouveau, puis réessayez.",
  ],
  undoLater: ["Undo the later action first.", "Annulez d’abord l’action suivante."],
  campaigns: ["Choose another in the Campaigns menu.", "Choisissez-en une autre dans le menu Campagnes."],
  exported: [
    "Choose a file that Sortes or Mythic exported.",
    "Choisissez un fichier exporté par Sortes ou par Mythic.",
  ],
  retry: ["Wait a moment, then try again.", "Patientez un instant, puis réessayez."],
  room: [
    "Make room on this device, then try again.",
    "Libérez de la place sur cet appareil, puis réessayez.",
  ],
  access: [
    "Check that the file or its folder is there, and that you may change it.",
    "Vérifiez que le fichier ou son dossier existe, et que vous pouvez le modifier.",
  ],
  update: [
    "Update Sortes. The file was left as it is.",
    "Mettez Sortes à jour. Le fichier est resté tel quel.",
  ],
  reload: ["Reload the page, then try again.", "Rechargez la page, puis réessayez."],
  invitation: [
    "Open the link or the QR code that Sortes showed when it started.",
    "Ouvrez le lien ou le code QR que Sortes a affiché au démarrage.",
  ],
  star: ["Take the star off one in the Library.", "Retirez l’étoile de l’un d’eux dans la Bibliothèque."],
  copy: ["Use Copy under a new name.", "Utilisez « Copier sous un autre nom »."],
  adjust: [
    "Check the Preview. If it is not what you meant, adjust the reading there, or change the text.",
    "Vérifiez l’aperçu. S’il n’est pas celui que vous vouliez, ajustez la lecture ou changez le texte.",
  ],
  format: ["Choose another Format, or another file.", "Choisissez un autre format, ou un autre fichier."],
  encoding: [
    "In the Preview, adjust the Encoding, or choose another file.",
    "Dans l’aperçu, ajustez l’encodage, ou choisissez un autre fichier.",
  ],
  again: [
    "Download or export the file again, whole.",
    "Téléchargez ou exportez de nouveau le fichier, en entier.",
  ],
  alsoImport: ["Import the file that holds it too.", "Importez aussi le fichier qui le contient."],
  lossless: [
    "To keep everything, choose the Format Sortes.",
    "Pour tout garder, choisissez le format Sortes.",
  ],
  include: [
    "Under Include, choose the tables that it links to.",
    "Sous « Inclure », choisissez les tables liées.",
  ],
  prose: [
    "Under Edit, open the entry and use Links, or its button that rolls dice.",
    "Dans Modifier, ouvrez l’entrée et utilisez « Liens », ou son bouton qui lance les dés.",
  ],
  wholeNumbers: [
    "Type whole numbers in the boxes that take a number.",
    "Tapez des nombres entiers dans les cases qui attendent un nombre.",
  ],
  wholeFolder: [
    "Use Choose a folder, or drop the zip of the whole module.",
    "Utilisez « Choisir un dossier », ou déposez le zip du module entier.",
  ],
};
