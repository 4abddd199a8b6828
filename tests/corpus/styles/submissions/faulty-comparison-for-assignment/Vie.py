from numpy import array

def Remplir (G , l , c) :
    for i in range (l) :
        for j in range (c) :
            G[i,j] = int (input ("Donnez une valeur binaire : "))
            while not (G[i,j] in (0 , 1)) :
                G[i,j] = int (input ("Donnez une valeur binaire : "))

def Voisins (G , l , c , i , j) :
    S = 0 - G[i,j]
    for p in range (i-1 , i+2) :
        for q in range (j-1 , j+2) :
            if (p in range (l)) and (q in range (c)) :
                S = S + G[p,q]
    return S

def Generation (G , l , c , N) :
    for i in range (l) :
        for j in range (c) :
            S = Voisins (G , l , c , i , j)
            if (S == 3) or (S == 2 and G[i,j] == 1) :
                N[i,j] = 1
            else :
                N[i,j] == 0

def Afficher (G , l , c) :
    for i in range (l) :
        for j in range (c) :
            if G[i,j] == 1 :
                print ("#" , end = "")
            else :
                print ("." , end = "")
        print ()

def Saisir (a) :
    n = int (input ("Donnez un entier : "))
    while not (a <= n <= 10) :
        n = int (input ("Donnez un entier : "))
    return n

l = Saisir (3)
c = Saisir (3)
G = array ([[int ()] * c] * l)
N = array ([[int ()] * c] * l)
Remplir (G , l , c)
g = Saisir (1)
for k in range (g) :
    Generation (G , l , c , N)
    G = N.copy ()
Afficher (G , l , c)
print ("Vivantes :" , G.sum ())
