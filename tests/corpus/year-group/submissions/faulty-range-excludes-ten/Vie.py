from numpy import array
def remplir(T,l,c):
    for i in range(l):
        for j in range(c):
            T[i,j]=int(input("T["+str(i+1)+","+str(j+1)+"]= "))
            while T[i,j] not in [0,1]:
                T[i,j]=int(input("T["+str(i+1)+","+str(j+1)+"]= "))
def voisins(T,l,c,i,j):
    r=0
    for u in range(i-1,i+2):
        for w in range(j-1,j+2):
            if u in range(0,l) and w in range(0,c) and [u,w]!=[i,j]:
                r+=T[u,w]
    return r
def generation(T,l,c,V):
    for i in range(l):
        for j in range(c):
            if T[i,j]==1:
                V[i,j]=int(voisins(T,l,c,i,j) in [2,3])
            else:
                V[i,j]=int(voisins(T,l,c,i,j)==3)
def afficher(T,l,c):
    for i in range(l):
        z=""
        for j in range(c):
            if T[i,j]: z=z+"#"
            else: z=z+"."
        print(z)
def saisir(nom,d):
    n=int(input(nom))
    while n not in range(d,10):
        n=int(input(nom))
    return n
l=saisir("l= ",3)
c=saisir("c= ",3)
T=array([[int]*c]*l)
V=array([[int]*c]*l)
remplir(T,l,c)
g=saisir("g= ",1)
for k in range(g):
    generation(T,l,c,V)
    X=T
    T=V
    V=X
afficher(T,l,c)
r=0
for ligne in T:
    r+=sum(ligne)
print("Vivantes :",r)
