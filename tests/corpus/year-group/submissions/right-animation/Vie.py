import os, time
import numpy as np

def Remplir(grille, nl, nc):
	for i in range(nl):
		for j in range(nc):
			while True:
				x = int(input(f"Cellule ({i+1},{j+1}) : "))
				if x == 0 or x == 1:
					break
				print("0 ou 1 seulement !")
			grille[i][j] = x

def Voisins(grille, nl, nc, lig, col):
	total = 0
	for di in range(-1, 2):
		if 0 <= lig+di < nl:
			for dj in range(-1, 2):
				if 0 <= col+dj < nc and abs(di)+abs(dj) > 0:
					total += grille[lig+di][col+dj]
	return total

def Generation(grille, nl, nc, suivante):
	for i in range(nl):
		for j in range(nc):
			v = Voisins(grille, nl, nc, i, j)
			if grille[i][j]:
				suivante[i][j] = 1 < v < 4
			else:
				suivante[i][j] = v == 3

def Afficher(grille, nl, nc):
	for i in range(nl):
		print("".join(["#" if grille[i][j] == 1 else "." for j in range(nc)]))

print("===== JEU DE LA VIE =====")
nl = nc = ng = -1
while nl < 3 or nl > 10:
	nl = int(input("Lignes (3-10) : "))
while nc < 3 or nc > 10:
	nc = int(input("Colonnes (3-10) : "))
grille = np.array([[0]*nc]*nl)
suivante = np.array([[0]*nc]*nl)
Remplir(grille, nl, nc)
print("Grille de départ")
Afficher(grille, nl, nc)
while ng < 1 or ng > 10:
	ng = int(input("Générations (1-10) : "))
for k in range(ng):
	time.sleep(0.2)
	os.system("cls")
	Generation(grille, nl, nc, suivante)
	np.copyto(grille, suivante)
	print("Génération", k+1)
	Afficher(grille, nl, nc)
	print("Vivantes :", np.sum(grille))
