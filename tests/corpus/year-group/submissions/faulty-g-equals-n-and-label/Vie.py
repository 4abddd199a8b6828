from numpy import array
def remplir(G,l,c):
    for i in range(0,l):
        for j in range(0,c):
            G[i][j]=int(input("saisir la case : "))
            while not(G[i][j]==0 or G[i][j]==1):
                G[i][j]=int(input("saisir la case : "))
def voisins(G,l,c,i,j):
    cpt=0
    for k in range(i-1,i+2):
        for m in range(j-1,j+2):
            if k>=0 and k<l and m>=0 and m<c:
                if G[k][m]==1:
                    cpt+=1
    if G[i][j]==1:
        cpt-=1
    return cpt
def generation(G,l,c,N):
    for i in range(0,l):
        for j in range(0,c):
            r=voisins(G,l,c,i,j)
            if r==3 or (G[i][j]==1 and r==2):
                N[i][j]=1
            else:
                N[i][j]=0
def afficher(G,l,c):
    for i in range(0,l):
        res=""
        for j in range(0,c):
            if G[i][j]==1:
                res+="#"
            else:
                res+="."
        print(res)
#programme principal
l=2
while not(2<l<11):
    l=int(input("saisir l : "))
c=2
while not(2<c<11):
    c=int(input("saisir c : "))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=0
while not(0<g<11):
    g=int(input("saisir g : "))
for a in range(0,g):
    generation(G,l,c,N)
    G=N
afficher(G,l,c)
cpt=0
for i in range(0,l):
    for j in range(0,c):
        cpt+=G[i][j]
print("Nombre de cellules =",cpt)
