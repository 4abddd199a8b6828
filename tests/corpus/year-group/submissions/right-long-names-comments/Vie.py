import numpy as np
# TDO : grille, nouvelle : matrices ; nb_lignes, nb_colonnes, nb_gen : entiers

def remplir(grille, nb_lignes, nb_colonnes):
    # n3abbi el matrice
    for i in range(nb_lignes):
        for j in range(nb_colonnes):
            valeur = eval(input("grille[" + str(i) + "][" + str(j) + "] = "))
            while valeur != 1 and valeur != 0:
                valeur = eval(input("0 ou 1 ! "))
            grille[i][j] = valeur

def somme_ligne(grille, nb_colonnes, i, j):
    s = grille[i][j]
    if j != 0:
        s = s + grille[i][j-1]
    if j != nb_colonnes - 1:
        s = s + grille[i][j+1]
    return s

def voisins(grille, nb_lignes, nb_colonnes, i, j):
    # ne7seb el jiran
    s = somme_ligne(grille, nb_colonnes, i, j) - grille[i][j]
    if i != 0:
        s = s + somme_ligne(grille, nb_colonnes, i-1, j)
    if i != nb_lignes - 1:
        s = s + somme_ligne(grille, nb_colonnes, i+1, j)
    return s

def generation(grille, nb_lignes, nb_colonnes, nouvelle):
    for i in range(nb_lignes):
        for j in range(nb_colonnes):
            s = voisins(grille, nb_lignes, nb_colonnes, i, j)
            if s <= 1 or s >= 4 or (s == 2 and grille[i][j] == 0):
                nouvelle[i][j] = 0
            else:
                nouvelle[i][j] = 1

def afficher(grille, nb_lignes, nb_colonnes):
    for i in range(nb_lignes):
        for j in range(nb_colonnes):
            if grille[i][j] != 0:
                print("#", sep="", end="")
            else:
                print(".", sep="", end="")
        print()

grille = np.array([[0]*15]*15)
nouvelle = np.array([[0]*15]*15)
nb_lignes = eval(input("nb lignes = "))
while not (3 <= nb_lignes <= 10):
    nb_lignes = eval(input("nb lignes = "))
nb_colonnes = eval(input("nb colonnes = "))
while not (3 <= nb_colonnes <= 10):
    nb_colonnes = eval(input("nb colonnes = "))
remplir(grille, nb_lignes, nb_colonnes)
nb_gen = eval(input("nb generations = "))
while not (1 <= nb_gen <= 10):
    nb_gen = eval(input("nb generations = "))
for etape in range(nb_gen):
    generation(grille, nb_lignes, nb_colonnes, nouvelle)
    grille = nouvelle.copy()
afficher(grille, nb_lignes, nb_colonnes)
print("Vivantes : ", int(np.sum(grille)))
