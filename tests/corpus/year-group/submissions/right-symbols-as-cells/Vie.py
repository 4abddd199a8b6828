VIE="#"
MORT="."

def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            r=input("Vivante (1) ou morte (0) ? ")
            while r!="1" and r!="0":
                print("Réponse incorrecte !")
                r=input("Vivante (1) ou morte (0) ? ")
            G[i][j]=VIE if r=="1" else MORT

def Voisins(G,l,c,i,j):
    cpt=0
    for x in [i-1,i,i+1]:
        for y in [j-1,j,j+1]:
            if [x,y]==[i,j] or x==-1 or y==-1 or x==l or y==c:
                continue
            if G[x][y]==VIE:
                cpt+=1
    return cpt

def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            cpt=Voisins(G,l,c,i,j)
            if cpt==3 or (cpt==2 and G[i][j]==VIE):
                N[i][j]=VIE
            else:
                N[i][j]=MORT

def Afficher(G,l,c):
    for i in range(l):
        print("".join(G[i][:c]))

def creer(l,c):
    M=[]
    for i in range(l):
        M.append([MORT]*c)
    return M

def entier(nom,a,b):
    ch=input(nom+" : ")
    while not(ch.isdigit() and a<=int(ch)<=b):
        ch=input(nom+" : ")
    return int(ch)

l=entier("l",3,10)
c=entier("c",3,10)
G=creer(l,c)
Remplir(G,l,c)
g=entier("g",1,10)
for k in range(g):
    N=creer(l,c)
    Generation(G,l,c,N)
    G=N
Afficher(G,l,c)
nb=0
for ligne in G:
    nb+=ligne.count(VIE)
print("Vivantes :",nb)
