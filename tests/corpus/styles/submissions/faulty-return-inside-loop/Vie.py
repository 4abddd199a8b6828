from numpy import array

def verif(x, a, b):
    return x >= a and x <= b

def remplir(mat, l, c):
    for i in range(l):
        for j in range(c):
            mat[i, j] = int(input("mat[" + str(i) + "," + str(j) + "]= "))
            while verif(mat[i, j], 0, 1) == False:
                mat[i, j] = int(input("mat[" + str(i) + "," + str(j) + "]= "))

def voisins(mat, l, c, i, j):
    cpt = 0
    for x in range(i - 1, i + 2):
        for y in range(j - 1, j + 2):
            if verif(x, 0, l - 1) and verif(y, 0, c - 1) and (x, y) != (i, j):
                cpt = cpt + mat[x, y]
        return cpt

def generation(mat, l, c, nouv):
    for i in range(l):
        for j in range(c):
            if verif(voisins(mat, l, c, i, j), 3 - mat[i, j], 3):
                nouv[i, j] = 1
            else:
                nouv[i, j] = 0

def afficher(mat, l, c):
    for i in range(l):
        res = ""
        for j in range(c):
            res = res + ("#" if mat[i, j] == 1 else ".")
        print(res)

def lire(a):
    x = int(input("entier= "))
    while verif(x, a, 10) == False:
        x = int(input("entier= "))
    return x

l = lire(3)
c = lire(3)
mat = array([[int] * c] * l)
nouv = array([[int] * c] * l)
remplir(mat, l, c)
total = mat.sum()
g = lire(1)
for k in range(g):
    generation(mat, l, c, nouv)
    mat = array(nouv)
afficher(mat, l, c)
print("Vivantes :", total)
