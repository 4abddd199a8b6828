from numpy import array

def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("Donner G["+str(i)+","+str(j)+"] "))
            while not G[i,j] in {0,1}:
                G[i,j]=int(input("Donner G["+str(i)+","+str(j)+"] "))

def Voisins(G,l,c,i,j):
    nbv=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if 0<=x<l and 0<=y<c and (x!=i or y!=j):
                if G[x,y]=1:
                    nbv=nbv+1
    return nbv

def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            nbv=Voisins(G,l,c,i,j)
            N[i,j]=0
            if G[i,j]==1 and nbv in {2,3}:
                N[i,j]=1
            elif nbv==3:
                N[i,j]=1

def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==0:
                print(".",end="")
            else:
                print("#",end="")
        print()

def Saisir(nom,inf):
    x=0
    while not inf<=x<=10:
        x=int(input("Donner "+nom+" "))
    return x

l=Saisir("l",3)
c=Saisir("c",3)
G=array([[int]*c]*l)
N=array([[int]*c]*l)
Remplir(G,l,c)
g=Saisir("g",1)
for k in range(g):
    Generation(G,l,c,N)
    G,N=N,G
Afficher(G,l,c)
print("Vivantes :",G.sum())
